import type { PathPicture } from "../../../generated/messages";

export function ProgramPicture({ picture }: { picture?: PathPicture }) {
  if (!picture || picture.kind === "graph") return null;
  const rows = picture.kind === "grid" ? picture.rows.map((row) => row.join(" ")) : [picture.text];
  return <pre>{rows.join("\n")}</pre>;
}
