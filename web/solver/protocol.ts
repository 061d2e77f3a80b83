/** What the page and its worker say to each other. */

import type {
  Booklet,
  CodeError,
  Explanation,
  Generated,
  Heat,
  Hint,
  LearnRequest,
  Marking,
  Mend,
  PieceChoices,
  Request as PlayRequest,
  Race,
  Reading,
  Review,
  Scan,
  ScanRequest,
  Slice,
  SolutionPage,
  Status,
  Tally,
  Trace,
  Written,
} from "../generated/messages";

export type Request =
  Exclude<PlayRequest, ScanRequest> | (ScanRequest & { pixels: Uint8ClampedArray }) | LearnRequest;

interface Answers {
  status: Status;
  hint: Hint;
  explain: Explanation;
  review: Review;
  heat: Heat;
  generate: Generated;
  count: Tally;
  solutions: SolutionPage;
  givens: Generated;
  mend: Mend;
  pieces: PieceChoices;
  read: Reading;
  scan: Scan;
  write: Written;
  booklet: Booklet;
  trace: Trace | CodeError;
  race: Race;
  mark: Marking | CodeError;
}

/** The latest word on a request. */
export interface Reply<R extends Request> {
  done: boolean;
  answer?: Answers[R["type"]];
  error?: string;
}

export interface Listener {
  progress(share: number): void;
  /** A student's code is being called for this request. */
  calling(id: number): void;
  /** A student's code has printed this. Each time that it is loaded, its output starts afresh. */
  printed(text: string, isFirst: boolean): void;
  slice(id: number, slice: Slice): void;
  crash(cause: string): void;
}

export interface WorkerApi {
  boot(site: string, listener: Listener): Promise<void>;
  start(id: number, request: Request): void;
  cancel(id: number): void;
}

/** The name of a boot's error if the files have arrived, but the browser can't run them. */
export const UNSTARTABLE = "Unstartable";
