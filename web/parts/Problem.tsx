import { Icon } from "../ui/Icon";
import "./problem.css";

export function Problem({ children }: { children: string }) {
  return (
    <p class="problem" role="alert">
      <Icon name="alert" /> <span>{children}</span>
    </p>
  );
}
