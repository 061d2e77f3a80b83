import { useControl } from "./budget";

interface Props<T> {
  label: string;
  value: T;
  options: T[];
  show(option: NoInfer<T>): string;
  choose(option: T): void;
  class?: string;
}

export function Select<T extends string | number>(props: Props<T>) {
  const { label, value, options, show, choose } = props;
  useControl();
  return (
    <select
      class={props.class}
      aria-label={label}
      value={value}
      onChange={(event) => choose(options[event.currentTarget.selectedIndex])}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {show(option)}
        </option>
      ))}
    </select>
  );
}
