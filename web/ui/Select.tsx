interface Props<T> {
  label: string;
  value: T;
  options: T[];
  show(option: NoInfer<T>): string;
  choose(option: T): void;
  class?: string;
  /** In a game's header, how much of the title's room it takes. */
  "data-picker"?: "wide" | "widest";
}

export function Select<T extends string | number>(props: Props<T>) {
  const { label, value, options, show, choose } = props;
  return (
    <select
      class={props.class}
      data-picker={props["data-picker"]}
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
