import type { Text } from ".";

/** Each lesson gives an idea, then something to try. Stars mark a new term. */
export const lessons: Record<keyof Text["learn"]["lessons"], [idea: string, task: string]> = {
  "rising-rows": [
    "Which of these rows keep rising? Nobody reads a row to its end after seeing a value that fails to rise. That is *backtracking*: build an answer one choice at a time, test it as you go, and turn back as soon as it can’t work.",
    "Press Play, or step through it. Each partial answer is a *node* of the tree. The counters show the nodes *checked*, from the root on, and the *promising* ones, which passed the test. The rest are *pruned*: nothing after them is read.",
  ],
  queens: [
    "Place one queen in each row, so that no two share a column or a diagonal. Every partial answer is a node of the *state-space tree*, and it is promising if nothing clashes yet. The search goes down while it can, and up when it must.",
    "With four queens, the search checks 27 nodes up to the first solution, and 61 in all, of which 17 are promising. With no pruning it checks 341. Step through both, and pick any node to see its board. A dashed one is promising, but leads nowhere.",
  ],
  orders: [
    "Touching edges must match. The search always fills the lowest-numbered free cell, so an *order* of the nine tiles fixes the whole layout. Picture all 362,880 orders as one sorted list. “2a” is tile 2 in its first orientation.",
    "Tiles 1 and 2 fit, but 3 can’t follow: that clears all 720 orders that begin 1 2 3. Step on until seven failed tries have cleared 5,040. What does the next one clear?",
  ],
  "wasted-work": [
    "The test says only that nothing clashes yet. The game’s solver knows more: whether any solution lies below. A node that passes the test with no solution below is *doomed*, and all the work under it is wasted.",
    "Raise the speed, play to the end, and see how many nodes were doomed. Then also test for *dead ends*, where some cell or row can no longer be filled, or number by columns. The work changes, and the solutions don’t.",
  ],
  race: [
    "Four searches look for all the solutions of one puzzle. They differ in how soon they notice that a partial answer is hopeless, and in which choice they make next. A branch cut near the root takes a whole forest with it.",
    "For four queens, pruning cuts 341 checked nodes to 61, and lesson 2 steps through both. Try a larger puzzle, and watch the gaps widen. The scale is *logarithmic*, so a bar that is a little shorter stands for far less work.",
  ],
  workbench: [
    "Backtracking needs only three functions: the *candidates* for the next choice, the *promising* test, and the *goal*.",
    "Improve the weak test of a worked program until you beat its count, or write a problem of your own.",
  ],
  "your-own": [
    "The search stays the same from puzzle to puzzle, and the test is what you write. If it is too strict, it *loses solutions*. If it is too lax, it *lets wrong ones in*.",
    "This one checks only the columns. Run it to see what gets through, then teach it the diagonals: two queens share one when they are as many columns apart as rows.",
  ],
};
