### The party: its guests, its shopping list, what to do when, and its printouts.
### docs/translating.md explains this file.

## The party and its bowls

party-title = Party

# The link from the party or the cupboard to the page of the open bowl.
party-back-to-bowl = Bowl

party-name = Name of the party
party-unnamed = Unnamed party
party-who = Who is coming

# The labels of the party’s fields.
# @table punch::rules::party::ByPartyField
party-fields =
    .guests = Guests
    .without-alcohol = Without alcohol
    .glasses-each = Glasses each
    .glass = Glass
    .max-percent = Strength limit
    .budget = Budget

party-no-guests = Type how many are coming. Until then, each bowl is as large as its recipe.
party-not-whole = Guests are counted in whole numbers.

# $limit - the most guests
party-too-many-guests = A party can have at most { $limit } guests.

party-more-than-all = That is more than all the guests.

# $guests - how many guests there are
# $glasses - how many glasses each drinks
# $glass - the size of a glass, with its unit
party-summary = Guests: { $guests }. Glasses each: { $glasses } ({ $glass }).

# $guests - how many guests take no alcohol
party-summary-without-alcohol = Without alcohol: { $guests }.

party-bowls = What they drink
party-add-bowl = Add a bowl
party-no-bowls = Add a bowl to get its amounts and a shopping list.

# $limit - the most bowls
party-too-many-bowls = A party can have at most { $limit } bowls.

# $bowl - a bowl’s name
party-open-bowl = { $bowl }: open the recipe

# $bowl - a bowl’s name
party-remove-bowl = { $bowl }: take out of the party

party-bowl-is-gone = A deleted bowl

# How much of all that is drunk comes from one bowl, such as 2 against another bowl’s 1.
party-share = Portion

# $bowl - a bowl’s name
party-alternative = Without alcohol: { $bowl }

party-alternative-title = For those who take no alcohol
party-twin = The same bowl without its alcohol
party-twin-about = It follows every change to the recipe.
party-change-twin = Change its recipe
party-change-twin-about = It becomes a bowl of its own.
party-changed = The party has changed.
party-to-mix = What to mix

# $drink - a volume and a strength, as in “3 l at 8 %”
# $volume - a volume, with its unit
party-with-ice = { $drink }; { $volume } with its ice

party-check-fields = Check the marked fields.

# $bowl - a bowl’s name
party-bowl-needs-answer = { $bowl }: open this bowl and answer its questions first.

# $bowl - a bowl’s name
party-bowl-is-empty = { $bowl }: there is nothing to pour in this bowl.

# $bowl - a bowl’s name
party-bowl-too-large = { $bowl }: the amounts would be too large.

# $bowl - a bowl’s name
party-bowl-too-strong = { $bowl }: this bowl cannot be made that weak.

# $names - names, with commas between them
party-citrus-question = Squeezed or sliced: { $names }?

party-squeezed = Squeezed
party-sliced = Sliced
party-copy = Copy
party-shared = A shared party. Change it or keep it, and it is yours.
party-kept = This party is now under “My parties”.
party-mine = My parties
party-new = Start a new party

# $name - a party’s name
party-delete = { $name }: delete

# $limit - the most parties
party-no-room = There is room for { $limit } parties. To start another, delete one under “My parties”.

# $count - how many are added
party-import-added = New parties: { $count }.

# $count - how many are left out
# $limit - how many there is room for
party-import-left-out = Parties left out: { $count }. There is room for { $limit }.

# $bowl - a bowl’s name
party-add-this = Add { $bowl }

## The shopping list

list-title = Shopping list
list-about = Tick things off in the shop. List what you already have in the cupboard.
list-nothing-to-buy = There is nothing to buy.

# $size - the size of a bottle or a pack, with its unit
list-package-size = { $size } each

# $amount - an amount, with its unit
list-needed = { $amount } needed

# $amount - an amount, with its unit
list-at-home = { $amount } at home

list-unknown-at-home = some at home, but the cupboard does not say how much

# What the cupboard has under another name than the recipe’s.
# $names - names, with commas between them
list-using = yours: { $names }

list-no-price = no price

# $count - how many things
list-enough-at-home = At home already ({ $count })

list-prices = Sizes and prices
list-prices-about = These are kept in your cupboard.

# $sum - a sum of money, with its currency
list-total = Total { $sum }.

# $sum - a sum of money, with its currency
# $guests - how many guests there are
list-per-guest =
    { $guests ->
        [one] That is { $sum } for { $guests } guest.
       *[other] That is { $sum } each for { $guests } guests.
    }

# $names - names, with commas between them
list-not-counted = No price, so not counted: { $names }.

# $name - a thing in the cupboard, such as a make of gin
list-priced-as = the price is for { $name }

# $count - how many bottles or packs
list-ticked-before = you have ticked off { $count }

# $name - a thing in the cupboard that is like the one on the list
list-use-own = Use my { $name } instead

# $name - the thing that the recipe asks for
list-buy-after-all = Buy { $name } after all

## The budget

# The placeholder of the empty field for the highest strength.
budget-any-strength = any

budget-no-prices = Nothing on the list has a price yet. Add them under “Sizes and prices”.

# $sum - a sum of money, with its currency
budget-fits = It fits, with { $sum } to spare.

# $sum - a sum of money, with its currency
budget-fits-so-far = That leaves { $sum } for the things that have no price.

# $sum - a sum of money, with its currency
budget-over = It is { $sum } over. These would fit:

# $sum - a sum of money, with its currency
budget-over-for-good = It is { $sum } over, and neither fewer glasses, a weaker bowl nor a starter recipe with known prices would fit.

# $glasses - how many glasses each guest gets
budget-fewer-glasses =
    { $glasses ->
        [one] { $glasses } glass each
       *[other] { $glasses } glasses each
    }

# $strength - a strength, with its % sign
budget-weaker = Weaker: at most { $strength }

# $bowl - a bowl’s name
budget-other-bowl = Serve only this instead: { $bowl }

# $bowl - a bowl’s name
budget-without-bowl = Leave out { $bowl }

## What to do when

steps-title = What to do when

# @table punch::rules::party::ByWhen
steps-times =
    .day-before = The day before
    .hour-before = An hour before
    .serving = As you serve

# $names - names, with commas between them
# @table punch::rules::party::ByTask
steps-tasks =
    .make-syrup = Make the syrup, unless you buy it: { $names }.
    .brew = Brew and let cool: { $names }.
    .chill = Chill, unless the bowl is served hot: { $names }.
    .stir = Measure into the bowl, and stir: { $names }.
    .pour-last = Pour in: { $names }.
    .add-ice = Add: { $names }.
    .garnish = Finish with: { $names }.

# $amount - an amount, with its unit
steps-get-ice = Freeze or buy { $amount } of ice.

# $amount - an amount, with its unit
steps-buy-extra-ice = Where a recipe has no ice and is served cold, buy some for the glasses: about { $amount }.

steps-dissolve-sugar = Make a syrup of the sugar with a little of the recipe’s water or juice.

# $fruit - a fruit’s name
# $count - how many fruits
steps-squeeze = Squeeze: { $fruit } ({ $count }).

# A step that is for one bowl of several.
# $bowl - a bowl’s name
# $step - one or more whole sentences
steps-for-bowl = { $bowl } – { $step }
steps-follow-method = Where a recipe’s own method says otherwise, follow that.

## The printouts

print-title = Print
print-cooks-sheet = Cook’s sheet
print-guests-cards = Guests’ cards
print-this = Print this
print-has-alcohol = Contains alcohol
print-no-alcohol = No alcohol
print-may-have-alcohol = May contain alcohol

# $bowl - a bowl’s name
print-unsure = { $bowl }: Parlour cannot tell whether this has alcohol. Open the bowl to say.

# $glass - the size of a glass, with its unit
# $drinks - a number with one decimal
# $grams - the grams of alcohol in one standard drink
print-standard-drinks = A glass of { $glass } has { $drinks } standard drinks. One standard drink is { $grams } g of alcohol.

# $names - names, with commas between them
print-contains = In it: { $names }.

print-scan = Scan for the ingredients and their amounts.
