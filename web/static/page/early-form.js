// The form that shows before Python, and the first visit's question of which game.
import { followEarly } from "./ruler.js";

const byId = (id) => document.getElementById(id);

export function earlyForm({ settings, home, attempt, early }) {
  const remembered = (name) => attempt(() => localStorage.getItem(home + name));
  const isRule = (id) => Boolean(id && byId(`early-${id}`));
  let shown = "";
  let given = [];
  let chosen = false;
  const controls = () => [...byId("form").querySelectorAll("input, select")];

  // A link's or the last visit's values, under whatever has been typed since.
  function fill() {
    const typed = early.flatMap(([rule, [kind, name, text]]) =>
      rule === shown && ["type_in_form", "slide_ruler"].includes(kind) ? [[name, text]] : [],
    );
    const texts = new Map([...given, ...typed]);
    for (const control of controls().filter(({ name }) => texts.has(name))) {
      const text = texts.get(control.name);
      control.dataset.changed = "";
      control.style.setProperty("--length", text.length || control.placeholder?.length);
      if (control.type === "checkbox") control.checked = text === "yes";
      else if (control.type === "radio") control.checked = text === control.value;
      else if (control.value !== text) control.value = text;
    }
    followEarly();
  }

  // What the player can see, which is all that an early Roll may use.
  function texts() {
    const held = controls().filter(({ type, checked }) => type !== "radio" || checked);
    const textOf = ({ type, checked, value }) =>
      type === "checkbox" ? (checked ? "yes" : "no") : value;
    return Object.fromEntries(held.map((control) => [control.name, textOf(control)]));
  }

  function show() {
    const [place, query] = location.hash.slice(1).split("?");
    const known = [place, chosen && shown, remembered("rule")].find(isRule);
    const rule = known ?? Object.values(settings.firstRules)[0];
    chosen = Boolean(known);
    document.body.classList.toggle("choosing", !known && !place);
    if (rule !== shown) {
      byId("roll-screen").replaceChildren(byId(`early-${rule}`).content.cloneNode(true));
      const game = rule.slice(0, rule.lastIndexOf("-"));
      byId("game").value = document.documentElement.dataset.game = game;
      byId("tab-roll").hash = rule;
    }
    if (known) keepRule();
    shown = rule;
    const lastTexts = attempt(() => Object.entries(JSON.parse(remembered(`form/${rule}`))));
    given = query ? [...new URLSearchParams(query)] : (lastTexts ?? []);
    fill();
  }

  // The next launch opens on the rule that Roll has now, and does not ask which game.
  function keepRule() {
    if (document.body.classList.contains("choosing")) return;
    const rule = byId("tab-roll").hash.slice(1);
    for (const name of ["rule", `rule/${document.documentElement.dataset.game}`]) {
      attempt(() => localStorage.setItem(home + name, rule));
    }
  }

  function chooseGame(game) {
    location.hash = [remembered(`rule/${game}`), settings.firstRules[game]].find(isRule);
  }

  return { show, fill, texts, chooseGame, keepRule, rule: () => shown, isChosen: () => chosen };
}
