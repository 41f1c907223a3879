import assert from "node:assert/strict";
import { test } from "node:test";
import { parlour } from "../library.js";

const HANDS = ["rock", "paper", "scissors"];

test("a player who, after a loss, plays what would have won is told just that", () => {
  const [own, theirs] = [4097, 99991].map((seed) => new parlour.RpsOpponent("random", seed));
  const [player, computer] = [[], []];
  while (player.length < 50) {
    const hasLost = player.length > 0 && parlour.rpsOutcome(player.at(-1), computer.at(-1)) === "computer";
    player.push(hasLost ? HANDS[(HANDS.indexOf(computer.at(-1)) + 1) % 3] : own.choose());
    computer.push(theirs.choose());
    for (const side of [own, theirs]) side.record("rock", "rock");
  }
  const { readable, habits } = parlour.rpsHabits(player, computer);
  assert.deepEqual(
    [readable, habits[0]],
    [true, { after: "loss", does: "play the hand that would have won", certain: true }],
  );
});

test("rpsHabits names what is wrong, and says nothing of no throws", () => {
  assert.deepEqual(parlour.rpsHabits([], []), { readable: false, habits: [] });
  assert.throws(() => parlour.rpsHabits(["rock"], []), /as many hands/);
  assert.throws(() => parlour.rpsHabits(["lizard"], ["rock"]), /lizard/);
});

test("where the throws fit several habits alike, only what they share is certain", () => {
  // The player loses every throw, so nothing shows what they would do after a win or a draw.
  const player = Array.from({ length: 50 }, (_, index) => ["rock", "scissors", "paper"][index % 3]);
  const computer = player.map((hand) => HANDS[(HANDS.indexOf(hand) + 1) % 3]);
  const [first, ...rivals] = parlour.rpsHabits(player, computer).habits;
  assert.deepEqual(first, { after: "loss", does: "play the hand that would have won", certain: true });
  assert.deepEqual(rivals.slice(0, 2), [
    { after: "any", does: "cycle down: rock, scissors, paper", certain: false },
    { after: "any", does: "play what beats the computer's last hand", certain: false },
  ]);
  assert.ok(rivals.every((rival) => !rival.certain));
});
