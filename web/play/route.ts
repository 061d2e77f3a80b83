import { isValidElement, type VNode } from "preact";
import type { Services } from "../parts/services";
import type { Mode } from "./mode";

/** A game to play, a screen to show, or another address to go on to. */
export type Opened = Mode | VNode | string;

/** `parts` are the groups of the route's pattern. It rejects if a download fails. */
export type Open = (
  parts: (string | undefined)[],
  services: Services,
  openAddress: OpenAddress,
) => Opened | Promise<Opened>;

/** Opening the address of a saved game changes nothing, so the home screen can look at it. */
export type OpenAddress = (address: string) => Promise<Opened>;

export const isMode = (opened: Opened): opened is Mode =>
  typeof opened === "object" && !isValidElement(opened);
