// A season's filters: a button that unfolds their form, and a chip for each that is in force.
import type { ComponentChildren } from "preact";
import { Button, Field, Icon, Labelled, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { useKeptSwitch } from "../shell/places.ts";
import type { SeasonFilter } from "../types.ts";

interface Props {
  filters: SeasonFilter[];
  /** Ends the row. */
  children?: ComponentChildren;
}

export function Filters({ filters, children }: Props) {
  const { link, say } = usePage();
  const [isOpen, setOpen] = useKeptSwitch("filters");
  const valueOf = (filter: SeasonFilter) => link.query[filter.name] ?? filter.value;
  const inForce = filters.filter((filter) => !["", filter.usual].includes(valueOf(filter)));
  return (
    <div class="pp-filters">
      <div class="pp-filter-row">
        {filters.length > 0 && (
          <Button name="filters" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {say("filters")}
            <Icon icon={isOpen ? "up" : "down"} />
          </Button>
        )}
        {!isOpen && inForce.map((filter) => <Chip key={filter.name} filter={filter} value={valueOf(filter)} />)}
        {!isOpen && children}
      </div>
      {isOpen && (
        <>
          <div class="pp-filter-form">
            {filters.map((filter) => <FilterField key={filter.name} filter={filter} value={valueOf(filter)} />)}
          </div>
          {children}
        </>
      )}
    </div>
  );
}

function Chip({ filter, value }: { filter: SeasonFilter; value: string }) {
  const { link, say, text } = usePage();
  const choices = filter.choices === "date" ? [] : filter.choices;
  const [, words] = choices.find(([one]) => one === value) ?? [];
  const label = `${text(filter.label)}: ${words ? text(words) : value}`;
  return (
    <Button
      name={`lift-${filter.name}`}
      class="pp-filter-chip"
      title={say("lift_filter", { filter: label })}
      aria-label={say("lift_filter", { filter: label })}
      onClick={() => link.setQuery({ [filter.name]: filter.usual })}
    >
      <span>{label}</span>
      <Icon icon="close" />
    </Button>
  );
}

function FilterField({ filter: { name, label, choices }, value }: { filter: SeasonFilter; value: string }) {
  const { link, text } = usePage();
  const control = {
    name: `filter-${name}`,
    label: text(label),
    value,
    set: (chosen: string) => link.setQuery({ [name]: chosen }),
  };
  return (
    <Labelled label={text(label)}>
      {choices === "date"
        ? <Field type="date" {...control} />
        : <Picker choices={choices.map(([one, words]) => [one, text(words)])} {...control} />}
    </Labelled>
  );
}
