import { useLayoutEffect, useMemo } from "preact/hooks";
import type { PuzzleFile, WriteRequest } from "../../generated/messages";
import styles from "../../parts/share.module.css";
import type { Solver } from "../../solver/client";
import { text } from "../../text";
import { sharing } from "../../text/sharing";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import { traceFigure } from "./files";
import { fileName } from "./plainText";
import { pngFile, svgFile } from "./tracing";

const words = sharing.share;

interface Props {
  file: PuzzleFile;
  forms: (keyof typeof words.forms)[];
  solver: Solver;
  report(outcome: string): void;
}

export function Downloads({ file, forms, solver, report }: Props) {
  const cancels = useMemo(() => new Map<WriteRequest["form"], () => void>(), []);
  useLayoutEffect(
    () => () => {
      for (const cancel of cancels.values()) cancel();
    },
    [cancels],
  );

  function save(extension: string, content: Blob | null) {
    const name = fileName(file.title, extension);
    if (content) download(name, content);
    report(content ? words.saved(name) : words.noPicture);
  }

  function write(form: WriteRequest["form"]) {
    report(words.writing);
    cancels.get(form)?.();
    const cancel = solver.ask({ type: "write", file, form }, ({ done, answer, error }) => {
      if (error) report(text.solver.refused(error));
      // With a text type, some browsers add ".txt" to the name.
      else if (done && answer)
        save(form, new Blob([answer.text], { type: "application/octet-stream" }));
    });
    cancels.set(form, cancel);
  }

  const traced = () => traceFigure(file.position);

  const ways = {
    toml: { icon: "file", run: () => write("toml") },
    dlx: { icon: "file", run: () => write("dlx") },
    svg: { icon: "picture", run: () => save("svg", svgFile(traced(), file.title)) },
    png: { icon: "picture", run: async () => save("png", await pngFile(traced())) },
  } as const;

  return (
    <div class={`flow ${styles.shareButtons}`}>
      {forms.map((form) => (
        <Button key={form} label={words.forms[form]} {...ways[form]} />
      ))}
    </div>
  );
}
