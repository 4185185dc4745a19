"""Devices that hold something already."""

import json
from copy import deepcopy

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


def old_device(version, rows):
    """Return a device whose database has just been upgraded from format 2 or 3."""
    device = Device()
    device.rows.rows, device.rows.was_formats = deepcopy(rows), [version]
    device.now += 86_400_000  # the rows were written as a new device's clock began
    return device
