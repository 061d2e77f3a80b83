/** Test files share a process, since starting one takes longer than most of them. Each starts afresh. */
import { vi } from "vitest";

vi.resetModules();
vi.unstubAllGlobals();
vi.useRealTimers();
