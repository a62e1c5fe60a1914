// The rules of a new game: a named set, or each option by itself.
import { Checkbox, Field, Labelled, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { SetUpView } from "../types.ts";
import type { SetUpPart } from "./set-up.tsx";

type Value = SetUpView["rules"][string];

export function RulesForm({ view, form: { rules }, change }: SetUpPart) {
  const { say } = usePage();
  const names = Object.keys(view.rule_sets);
  const isInForce = (name: string) =>
    Object.entries(view.rule_sets[name]).every(([option, value]) => rules[option] === value);
  const ruleSet = names.find(isInForce);
  const offered = ruleSet ? names : [...names, "own"];
  return (
    <>
      <Labelled label={say("rule_set")}>
        <Picker
          name="rule-set"
          label={say("rule_set")}
          choices={offered.map((name) => [name, say(`rules_${name}`)])}
          value={ruleSet ?? "own"}
          set={(name) => change({ rules: { ...rules, ...view.rule_sets[name] } })}
        />
      </Labelled>
      <details>
        <summary>{say("options")}</summary>
        <div class="pp-form">
          {Object.entries(rules).map(([name, value]) => (
            <RuleOption
              key={name}
              name={name}
              value={value}
              choices={view.choices[name]}
              set={(chosen) => change({ rules: { ...rules, [name]: chosen } })}
            />
          ))}
        </div>
      </details>
    </>
  );
}

interface OptionProps {
  name: string;
  value: Value;
  /** Without them, the option is a switch or any number. */
  choices?: Value[];
  set: (value: Value) => void;
}

function RuleOption({ name, value, choices, set }: OptionProps) {
  const { say } = usePage();
  const label = say(`option_${name}`);
  if (typeof value === "boolean") return <Checkbox name={name} label={label} value={value} set={set} />;
  const wordsFor = (one: Value) => typeof one === "string" ? say(`value_${one}`) : String(one);
  const setNumber = (typed: string) => set(typed ? Number(typed) : null);
  return (
    <label class="pp-option">
      {label}
      {choices
        ? (
          <Picker
            name={name}
            label={label}
            choices={choices.map((one) => [one, wordsFor(one)])}
            value={value}
            set={set}
          />
        )
        : <Field type="number" name={name} label={label} value={String(value ?? "")} set={setNumber} />}
    </label>
  );
}
