import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BackLink } from "../../parts/BackLink";
import { GALLERY_LINK } from "../../parts/links";
import { text } from "../../text";
import { useTitle } from "../../ui/hooks";
import { ignoreSecondTap } from "../../ui/secondTap";
import styles from "./home.module.css";
import { usePlace } from "./place";

interface Props {
  link: string;
  title: string;
  children: ComponentChildren;
}

/** The frame of a page behind one of the home screen's doors. */
export function Page({ link, title, children }: Props) {
  useTitle(text.pageTitle(title));
  usePlace(link);
  useLayoutEffect(ignoreSecondTap, []);
  return (
    <div class={`${styles.home} ${styles.inner}`}>
      <header>
        <BackLink to={GALLERY_LINK} />
        <h1>{title}</h1>
      </header>
      <main>{children}</main>
    </div>
  );
}
