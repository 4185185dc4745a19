"""Devices that hold something already."""

import json

from pyrules.campaign.storage.codec import encode
from tests.campaign.sample import VERSION_1, VERSION_1_DEVICE

from .simulated.tab import Device


def device_with(writes):
    device = Device()
    device.rows.commit(json.loads(encode(writes)))
    return device


def format_1_device():
    device = Device()
    values = dict(json.loads(VERSION_1)[1:]) | json.loads(VERSION_1_DEVICE)
    device.rows.old = {key: json.dumps(value) for key, value in values.items()}
    return device
