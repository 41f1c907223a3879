import assert from "node:assert/strict";
import { test } from "node:test";
import { parlour } from "../library.js";

const { mix, mixRecipe, planParty } = parlour;
const GIN = "1 l gin 40%\n3 l tonic";

/** Returns a function that gives the same whole numbers, from `least` to `most`, on every run. */
function seeded(state) {
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
}

const DRINKS = [
  ["gin", 40],
  ["vodka", 37.5],
  ["white wine", 12],
  ["apple juice", 0],
  ["cola", 0],
  ["ginger ale", 0],
].map(([name, percent]) => ({ name, percent }));

function randomParty(random) {
  const recipes = Array.from({ length: random(1, 3) }, () =>
    DRINKS.filter((_, place) => place === 4 || random(0, 1)).map((drink) => ({
      ...drink,
      millilitres: random(1, 40) * 50,
    })),
  );
  const cupboard = DRINKS.map(({ name }) => ({
    name,
    millilitres: random(0, 1) * random(0, 3000),
    bottle: random(20, 200) * 10,
    price: random(0, 4) ? random(50, 4000) / 100 : undefined,
  }));
  return { recipes, cupboard, guests: random(1, 80), millilitresEach: random(100, 900) };
}

const asLine = (row) => `${row.millilitres} ml ${row.name}${row.percent ? ` ${row.percent}%` : ""}`;
const asText = (rows) => rows.map(asLine).join("\n");
const near = (actual, expected, share, what) =>
  assert.ok(Math.abs(actual - expected) <= expected * share + 1e-9, `${what}: ${actual}, not ${expected}`);

test("it buys the fewest whole bottles that make up what is lacking, and adds up their prices", () => {
  const random = seeded(25);
  for (let round = 0; round < 300; round++) {
    const party = randomParty(random);
    const plan = planParty({ ...party, recipes: party.recipes.map(asText) });

    // Only the shrinking of alcohol and water is taken from the library, through `mix`.
    const eachBowl = (party.guests * party.millilitresEach) / party.recipes.length;
    const rows = party.recipes.flatMap((recipe) => {
      const factor = eachBowl / mix(recipe).millilitres;
      return recipe.map((row) => ({ ...row, millilitres: row.millilitres * factor }));
    });
    let total = 0;
    for (const { name, millilitres, bottle, price } of party.cupboard) {
      const needed = rows.reduce((sum, row) => sum + (row.name === name ? row.millilitres : 0), 0);
      const packages = Math.max(0, Math.ceil((needed - millilitres) / bottle - 1e-7));
      const cost = price === undefined ? {} : { cost: packages * price };
      const expected = packages ? [{ name, packages, ...cost }] : [];
      assert.deepEqual(
        plan.buy.filter((line) => line.name === name),
        expected,
        `round ${round}`,
      );
      total += cost.cost ?? 0;
    }
    near(plan.total, total, 1e-12, "total");
    near(plan.perGuest, total / party.guests, 1e-12, "perGuest");
  }
});

test("every guest gets their amount, and those without alcohol get theirs with none in it", () => {
  const random = seeded(26);
  for (let round = 0; round < 100; round++) {
    const party = randomParty(random);
    const withoutAlcohol = random(0, party.guests);
    const plan = planParty({ ...party, withoutAlcohol, recipes: party.recipes.map(asText) });
    const bowls = plan.bowls.map((text) => mixRecipe(text));
    const volumeOf = (bowls) => bowls.reduce((sum, bowl) => sum + bowl.fresh.millilitres, 0);

    const softShare =
      party.recipes.filter((rows) => rows.every((row) => row.percent === 0)).length / party.recipes.length;
    const softGuests = withoutAlcohol + (party.guests - withoutAlcohol) * softShare;
    near(volumeOf(bowls), party.guests * party.millilitresEach, 0.011, "all");
    near(
      volumeOf(bowls.filter((bowl) => bowl.alcoholFree)),
      softGuests * party.millilitresEach,
      0.011,
      "soft",
    );
  }
});

test("the cupboard answers for a make, and counts fruit in pieces and sugar in grams", () => {
  const { bowls, buy, total } = planParty(
    {
      recipes: ["# Booli\n1 l Zorblax\n3 l vettä\n200 g sokeria\n4 sitruunaa"],
      guests: 8,
      withoutAlcohol: 8,
      millilitresEach: 500,
      cupboard: [
        { name: "zorblax", percent: 20 },
        { name: "sugar", millilitres: 50, bottle: 500, price: 1 },
        { name: "lemon", millilitres: 1, price: 0.5 },
      ],
    },
    "fi",
  );
  assert.match(bowls.join(), /^(# )?Alkoholiton Booli/);
  assert.deepEqual(buy.slice(0, 2), [
    { name: "sokeria", packages: 1, cost: 1 },
    { name: "sitruunaa", packages: 3, cost: 1.5 },
  ]);
  assert.equal(total, 2.5);
});

test("a wrong argument is named", () => {
  const party = { recipes: [GIN], guests: 9, millilitresEach: 450 };
  assert.deepEqual([planParty(party).total, planParty(party).perGuest], [0, 0]);
  for (const [change, cause] of [
    [{ guests: 0 }, /guests is 0/],
    [{ guests: 2.5 }, /guests is 2.5: expected a whole number/],
    [{ withoutAlcohol: 10 }, /withoutAlcohol is 10: .* 0 to 9/],
    [{ millilitresEach: NaN }, /millilitresEach is NaN/],
    [{ millilitresEach: 0 }, /millilitresEach is 0/],
    [{ millilitresEach: Infinity }, /millilitresEach is Infinity/],
    [{ millilitresEach: 1e7, guests: 10000 }, /too large/],
    [{ recipes: [] }, /at least one recipe/],
    [{ recipes: GIN }, /expected an array/],
    [{ recipes: ["1 l zorblax"] }, /"1 l zorblax": it is asked about/],
    [{ recipes: ["3 lemons"] }, /pours nothing/],
    [{ guest: 9 }, /option's name is "guest"/],
    [{ cupboard: [{ name: " " }] }, /name is " "/],
    [{ cupboard: [null] }, /name is undefined/],
    [{ cupboard: [{ name: "gin", price: -1 }] }, /price is -1/],
    [{ cupboard: [{ name: "gin", percent: 140 }] }, /percent is 140/],
    [{ cupboard: [{ name: "gin", bottle: 0.7 }] }, /bottle is 0.7: expected millilitres/],
  ]) {
    assert.throws(() => planParty({ ...party, ...change }), cause);
  }
});
