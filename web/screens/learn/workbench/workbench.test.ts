import { expect, test } from "vitest";
import { readBackup } from "../../../storage/backup";
import { backupOf, fakeStorage } from "../../../storage/fakeStorage.test-helper";
import { linkOnward } from "../assignment";
import { Draft } from "./draft";
import { programTask, turned } from "./task";

test("nonsense in the address falls back to the usual task", () => {
  const usual = { program: { name: "subsets" }, size: 6, toBeat: 50 };
  for (const beat of ["", "0", "-3", "1e3", "7.5", "9".repeat(30)]) {
    expect(programTask({ problem: "constructor", size: "7", beat })).toMatchObject(usual);
  }
  expect(programTask({ problem: "knight", size: "7", beat: "12" }).toBeat).toBe(12);
  expect(programTask({ problem: "own", beat: "12" }).toBeat).toBeUndefined();
});

test("a tab that slept through another's code keeps it as comments", () => {
  const { tab } = fakeStorage();
  const open = () => new Draft(tab(), "own", "start");
  const [one, other] = [open(), open()];
  one.write("a = 1");
  other.write("b = 2");
  expect([open().code.value, other.news.value]).toEqual(["b = 2\n\n# a = 1", "joined"]);
});

test("version 1 code is read, and importing a backup twice adds it once", async () => {
  const theirs = fakeStorage({
    "promising.program.v1.knight": '{"code":"a = 1\\nb = 2"}',
    "promising.discarded.v1.own": '{"code":"old"}',
  }).tab();
  const store = fakeStorage().tab();
  new Draft(store, "knight", "").write("c = 3");
  await readBackup(store, await backupOf(theirs));
  await readBackup(store, await backupOf(theirs));
  expect(new Draft(store, "knight", "").code.value).toBe("c = 3\n\n# a = 1\n# b = 2");
  const own = new Draft(store, "own", "start");
  own.bringBack();
  expect(own.code.value).toBe("old");
});

test("a teacher's count is back when the student returns to its size", () => {
  const away = turned({ problem: "knight", size: "7", beat: "600" }, { problem: "knight" });
  expect(programTask(away)).toMatchObject({ size: 4, toBeat: 40 });
  expect(away.set).toBe("knight-7-600"); // in the address, so it outlasts a reload
  expect(programTask(turned(away, { problem: "knight", size: "7" })).toBeat).toBe(600);
});

test("a teacher's count comes along through the other lessons", () => {
  const follow = (link: string) => Object.fromEntries(new URLSearchParams(link.split("?")[1]));
  for (const given of [{ problem: "knight", size: "7", beat: "600" }, { beat: "45" }]) {
    const away = follow(linkOnward("race", follow(linkOnward("your-own", given))));
    expect(programTask(follow(linkOnward("workbench", away)))).toEqual(programTask(given));
  }
  expect(linkOnward("workbench", { size: "5", step: "9" })).toBe("#/learn/workbench");
});

test.each(["lesson", "own"] as const)("starting over twice loses no code in %s", (name) => {
  const { tab } = fakeStorage({ [`promising.discarded.v1.${name}`]: '{"code":"oldest"}' });
  const open = () => new Draft(tab(), name, "start");
  for (const code of ["mine", "start ", "start x"]) {
    open().write(code);
    expect(open().canBringBack).toBe(true);
    open().startOver();
  }
  open().write("newest");
  const brought = [1, 2, 3, 4].map(() => {
    open().bringBack();
    return open().code.value;
  });
  expect(brought).toEqual(["start x", "mine", "oldest", "newest"]);
});
