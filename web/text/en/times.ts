import { clock } from "../formats";

export const times = {
  took: (seconds: number) => `Your time: ${clock(seconds)}`,
  best: (best: number) => `Your best: ${clock(best)}`,
  against: (seconds: number, best: number) => `${clock(seconds)} (best: ${clock(best)})`,
  helped: (seconds: number) => `${clock(seconds)}, with a little help`,
  record: (seconds: number) => `${clock(seconds)}, a new best!`,
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  rival: {
    beat: (seconds: number) => `Beat ${clock(seconds)}`,
    you: "You",
    friend: "Your friend",
    ahead: (by: number) => `You win by ${clock(by)}!`,
    aheadHelped: (by: number) => `You were ${clock(by)} faster, but with more help.`,
    behind: (by: number) => `Your friend wins by ${clock(by)}.`,
    behindHelped: (by: number) => `Your friend was ${clock(by)} faster, but with more help.`,
    tie: "The same time, to the second!",
    send: "Send yours back",
    copy: "Copy your reply",
    own: "That link has your own result. Send it to a friend!",
    damaged: "The time in that link is damaged. Ask your friend to send it again.",
    newer: "The time in that link needs a newer version of this page.",
  },
};
