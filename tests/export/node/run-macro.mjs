// Runs a macro as Foundry does, as the body of an async function, with stand-ins for the dialog, the dice and chat.
// Reads {script, rounds, oneChat}. A round has `typed`, what the GM changes each time the form is shown, and `dice`.
import { text } from "node:stream/consumers";

const { script, rounds, oneChat } = JSON.parse(await text(process.stdin));
const AsyncFunction = (async () => {}).constructor;
const macro = new AsyncFunction("foundry", "game", "Roll", "ChatMessage", `{${script}\n}`);

/** What the form would submit. Only a field that it has, and a choice that it offers, can be typed. */
function submit(html, typed) {
  const values = {};
  for (const [, name, options] of html.matchAll(/<select name="(\w+)">(.*?)<\/select>/gs)) {
    const choices = [...options.matchAll(/<option value="(.*?)"( selected)?>/g)];
    const untouched = choices.find((choice) => choice[2]) ?? choices[0];
    values[name] = String(typed[name] ?? untouched[1]);
    if (!choices.some((choice) => choice[1] === values[name])) throw new Error(`${name} has no ${values[name]}`);
  }
  for (const [, name, value] of html.matchAll(/<input type="number" name="(\w+)" step="1" value="(.*?)"/g)) {
    values[name] = name in typed ? typed[name] : value === "" ? null : Number(value);
  }
  for (const [, name, checked] of html.matchAll(/<input type="checkbox" name="(\w+)"( checked)?>/g)) {
    values[name] = typed[name] ?? Boolean(checked);
  }
  for (const name in typed) {
    if (!(name in values)) throw new Error(`the form has no ${name}`);
  }
  return values;
}

const chat = [];
const results = [];
for (const { typed, dice = [] } of rounds) {
  const result = { forms: [], message: null };
  const DialogV2 = {
    async input({ content }) {
      result.forms.push(content);
      return typed.length ? submit(content, typed.shift()) : null;
    },
  };
  class Roll {
    constructor(formula) {
      this.formula = formula;
    }
    async evaluate() {
      this.dice = [{ values: dice.splice(0, Number(this.formula.match(/^(\d)d10$/)[1])) }];
      return this;
    }
  }
  const ChatMessage = {
    async create(message) {
      result.message = message;
      if (oneChat) chat.push(message, { flags: {} });
    },
  };
  await macro({ applications: { api: { DialogV2 } } }, { messages: { contents: chat } }, Roll, ChatMessage);
  results.push(result);
}
console.log(JSON.stringify(results));
