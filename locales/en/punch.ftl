### The punch bowl.
### docs/translating.md explains this file.

## The bowl and its ingredients

punch-title = Punch

# It stands under the title, on Home.
punch-blurb = How strong is the bowl?

punch-strength = Strength

# The three captions stand under the bowl’s strength, which is in large figures.
# $volume - a volume, with its unit
punch-caption = Alcohol in { $volume } of punch

# $volume - a volume, with its unit
punch-caption-fresh = fresh, { $volume }

# $volume - a volume, with its unit
punch-caption-melted = once melted, { $volume }

# $fresh - the strength before the ice melts, with its % sign
# $melted - the strength after it, with its % sign
punch-both-strengths = { $fresh } fresh, { $melted } once melted

punch-check-fields = Check the marked fields.

# These three stand for a row that has no name.
punch-unnamed-drink = Alcoholic drink

punch-unnamed-mixer = Mixer
punch-unnamed-row = New ingredient
punch-name-hint = Name, such as gin

# @table punch::rules::ByKind
punch-kinds =
    .liquid = Drink
    .sugar = Sugar
    .ice = Ice
    .garnish = Garnish

# The unit is spelled out in a drop-down list, where a lone l is hard to read.
# $count - the number in the field beside the list, which is not shown here
punch-litres =
    { $count ->
        [one] litre
       *[other] litres
    }

punch-no-alcohol = no alcohol
punch-assumed = assumed

# $number - the ingredient’s number, from 1
punch-name-of = Name of ingredient { $number }

# $ingredient - an ingredient’s name
punch-amount-of = { $ingredient }: amount

# $ingredient - an ingredient’s name
punch-unit-of = { $ingredient }: unit

# $ingredient - an ingredient’s name
punch-strength-of = { $ingredient }: strength

# $name - the name of an ingredient or a bowl
punch-more-of = { $name }: more

punch-remove = Take it out of the bowl

# The label of the field for how much one of these units holds.
punch-size-of-one =
    .bottle = Size of one bottle
    .can = Size of one can
    .glass = Size of one glass
    .shot = Size of one shot
    .barspoon = Size of one barspoon
    .dash = Size of one dash
    .drop = Size of one drop
    .piece = Size of one piece
    .package = Size of one package
    .bag = Size of one bag
    .box = Size of one box
    .jar = Size of one jar

# A part is the unit of a recipe such as “3 parts soju, 7 parts beer”.
punch-size-of-part = Size of one part

punch-ask-strength = How strong is it? Type 0 if it has no alcohol.
punch-ask-amount = How much of it?

# $limit - the most characters
punch-too-long = This field takes at most { $limit } characters.

punch-add = Add an ingredient
punch-suggestions = Suggestions

# Ingredients to suggest. Choose what is usual where the language is spoken.
# Each must be in the list of drinks.
# @list
punch-common-ingredients =
    .first = Ice
    .second = Juice
    .third = Lemon soda
    .fourth = Water
    .fifth = Sugar
    .sixth = Vodka

# @table punch::rules::bowl::ByUnitSystem
punch-systems =
    .metric = Metric
    .us = US
    .imperial = Imperial

punch-in-percent = Per cent
punch-in-proof = US proof

# The keys that a phone’s decimal keypad lacks.
punch-extra-keys =
    .space = Space
    .fraction = Fraction bar
    .times = Times
    .range = Range dash

punch-changed = The bowl has changed.

# $ingredient - an ingredient’s name
punch-taken-out = Taken out: { $ingredient }

punch-other-units = Other units

# $before - the amount in the old unit
# $after - the same amount in the new unit
punch-convert = Convert instead: { $before } = { $after }

## The tools. Each short name is for a tab. It must be a part of the full name, so that it can
## be spoken to a voice control.

# @struct ToolName
tools-adjust =
    .short = Adjust
    .full = Adjust the bowl

# @struct ToolName
tools-paste =
    .short = Paste
    .full = Paste a recipe

# @struct ToolName
tools-bowls =
    .short = Bowls
    .full = My bowls

## What Parlour asks when it does not know

# $strength - a strength, with its % sign
questions-at-least = at least { $strength }

# The caption under questions-at-least.
questions-answer-first = Answer the questions below.

# $ingredient - an ingredient’s name
questions-how-strong = How strong is { $ingredient }?

questions-no-alcohol = No alcohol
questions-like-beer = Like beer
questions-like-wine = Like wine
questions-like-a-liqueur = Like a liqueur
questions-like-a-spirit = Like a spirit

# $ingredient - an ingredient’s name
questions-how-large = How large is a bottle of { $ingredient }?

# $ingredient - an ingredient’s name
questions-goes-in = Does { $ingredient } go in the bowl?

questions-put-in = Put it in
questions-leave-out = Leave it out

# $ingredient - an ingredient’s name
questions-has-alcohol = Is there alcohol in { $ingredient }?

questions-some-alcohol = It has alcohol

# $steps - the words quoted from the method
questions-steps-with-alcohol = The method names alcohol that is not among the ingredients: “{ $steps }” If it goes in, add it as an ingredient.

questions-remove-steps = Take that out of the method

## A glass of the punch, and the bowl’s settings

serving-title = In a glass
serving-glass = Glass
serving-glasses = Glasses in all
serving-alcohol = Alcohol in each
serving-standard-drinks = Standard drinks
serving-region = Standard drink

# @table punch::rules::physics::ByRegion
serving-regions =
    .world = WHO
    .australia = Australia
    .finland = Finland
    .korea = Korea
    .britain = UK
    .united-states = US

# $beer - a volume of beer, with its unit
# $beerStrength - its strength, without a % sign
# $wine - a volume of wine, with its unit
# $wineStrength - its strength, without a % sign
serving-comparison = A glass has as much alcohol as { $beer } of beer ({ $beerStrength } %) or { $wine } of wine ({ $wineStrength } %).

serving-counted-fresh = Glasses are counted without the ice.

# $strength - a strength, with its % sign
serving-plain-sum = Simply adding the volumes, as the original does, would say { $strength }. Alcohol and water change volume when they mix.

serving-shares = What is in it
serving-units = Units

serving-settings = Units and glass size

## Adjusting to another strength or size

plan-wanted-strength = Wanted strength
plan-by-changing = By changing
plan-new-mixer = Add water or mixer

# @table punch::rules::physics::ByIceState
plan-ice-states =
    .fresh = Fresh
    .melted = Once melted

# $amount - an amount, with its unit
plan-plain-sum = Simply adding the volumes would give { $amount }, but alcohol and water change volume when they mix.

plan-use-it = Use this

# $lowest - the lowest strength, with its % sign
# $highest - the highest strength, with its % sign
plan-out-of-reach = That cannot be reached this way: the strength stays between { $lowest } and { $highest }.

plan-nothing-to-change = That takes two different things to mix, each with an amount.
plan-too-large = The amounts would be too large.

# The label of the field for a vessel’s size.
plan-vessel-size = It holds

# The label of the field for how much there is of one ingredient.
plan-bottle-amount = I have

# The label of the list from which that ingredient is chosen.
plan-bottle-ingredient = Of

plan-unit = Unit

# The placeholder of the empty field for the wanted strength.
plan-same-strength = as now

# $volume - a volume, with its unit
# $strength - a strength, with its % sign
plan-volume-and-strength = { $volume } at { $strength }

plan-counted-melted = The size includes the ice. The strength is before it melts.

# The four purposes of the Adjust tool.
plan-fill-vessel = Fill a bowl

plan-use-up = Use what I have
plan-change-strength = Change the strength
plan-top-up = Top up

# The first choice under plan-by-changing. The others name one amount or one strength.
plan-proportions = The mix: same size and taste

# $ingredient - an ingredient’s name
# $amount - the amount to add, with its unit
# $total - the new amount, with its unit
plan-add-more = { $ingredient }: Add { $amount }, to make { $total } in all.

# $ingredient - an ingredient’s name
# $amount - the amount to take off, with its unit
# $total - the new amount, with its unit
plan-use-less = { $ingredient }: Use { $amount } less, to make { $total } in all.

# $ingredient - an ingredient’s name
# $total - the amount, with its unit
plan-add-nothing = { $ingredient }: Add nothing: it stays at { $total } in all.

# $ingredient - an ingredient’s name
# $strength - the strength that it needs to have, with its % sign
plan-new-strength = { $ingredient }: { $strength }

# $name - the name of the bowl with alcohol
plan-twin-name = Alcohol-free { $name }

# $amount - an amount, with its unit
plan-exactly = Measured exactly, that is { $amount }.

plan-invalid-field = An ingredient in the bowl is marked, and needs an answer first.
plan-has-no-alcohol = Add a drink with alcohol first.
plan-no-mixer = It cannot be topped up without water or a mixer. Sugar and citrus would spoil it.
plan-drops-method = The method is left out, since it is for the bowl with alcohol.

## Sweet and sour

taste-title = Taste

# @table punch::rules::taste::ByTaste
taste-names =
    .balanced = Balanced
    .dry = Dry
    .too-sweet = Too sweet
    .too-sour = Too sour

# @table punch::rules::taste::ByTaste
taste-meanings =
    .balanced = Its sugar and acid are within the range of published punches.
    .dry = It has little sugar and little acid, like a wine or a beer.
    .too-sweet = It is sweeter than nearly all published punches.
    .too-sour = It is sourer than nearly all published punches.

# $taste - a word from taste-names, or taste-not-known
taste-summary = Taste: { $taste }

taste-not-known = not known

# $ingredient - an ingredient’s name
taste-unknown-ingredient = The sugar and acid of this are not known: { $ingredient }

taste-enter-flavour = Enter its sugar and acid

# $label - a name from plan-ice-states, or taste-this-bowl
# $sugar - the grams of sugar
# $acid - the share of acid, with its % sign
taste-figures = { $label }: { $sugar } g of sugar in 100 ml, and { $acid } acid.

taste-sweetened = Sweeteners count as the sugar that they stand for.
taste-guide = The shaded area is where published punches lie. It is only a guide, since fruit and brands differ. Taste it.
taste-sweet-axis = Sweeter
taste-sour-axis = Sourer
taste-this-bowl = This bowl

# How to mend the bowl. A list of the new amounts follows change-amounts.
# $amount - an amount to add, with its unit
# $ingredient - an ingredient’s name
# $secondAmount - another amount to add, with its unit
# $secondIngredient - that ingredient’s name
# @struct FixText
taste-too-sweet =
    .add-one = Too sweet: add { $amount } of { $ingredient }.
    .add-two = Too sweet: add { $amount } of { $ingredient } and { $secondAmount } of { $secondIngredient }.
    .change-amounts = Too sweet. These amounts mend it and keep the size:

# $amount - an amount to add, with its unit
# $ingredient - an ingredient’s name
# $secondAmount - another amount to add, with its unit
# $secondIngredient - that ingredient’s name
# @struct FixText
taste-too-sour =
    .add-one = Too sour: add { $amount } of { $ingredient }.
    .add-two = Too sour: add { $amount } of { $ingredient } and { $secondAmount } of { $secondIngredient }.
    .change-amounts = Too sour. These amounts mend it and keep the size:

taste-add-it = Add it

taste-use-amounts = Use these amounts

# A fruit that is squeezed into a bowl. Its plural must be in the list of drinks.
# $count - how many fruits
# $amount - an amount to add, with its unit
# $ingredient - an ingredient’s name
# @struct FruitText
taste-lemon =
    .plural = Lemons
    .add-juice =
        { $count ->
            [one] Too sweet: add the juice of a lemon.
           *[other] Too sweet: add the juice of { $count } lemons.
        }
    .add-juice-and-more =
        { $count ->
            [one] Too sweet: add the juice of a lemon and { $amount } of { $ingredient }.
           *[other] Too sweet: add the juice of { $count } lemons and { $amount } of { $ingredient }.
        }

# A fruit that is squeezed into a bowl. Its plural must be in the list of drinks.
# $count - how many fruits
# $amount - an amount to add, with its unit
# $ingredient - an ingredient’s name
# @struct FruitText
taste-lime =
    .plural = Limes
    .add-juice =
        { $count ->
            [one] Too sweet: add the juice of a lime.
           *[other] Too sweet: add the juice of { $count } limes.
        }
    .add-juice-and-more =
        { $count ->
            [one] Too sweet: add the juice of a lime and { $amount } of { $ingredient }.
           *[other] Too sweet: add the juice of { $count } limes and { $amount } of { $ingredient }.
        }

taste-sugar-by-volume = Sugar in 100 ml
taste-sugar-by-weight = Sugar in 100 g

taste-acid = Acid

# What a plan or a top-up does to the bowl’s taste.
taste-change =
    .unknown = Its sugar and acid are not all known, so taste it.
    .none = It stays about as sweet and as sour.
    .sweeter = The taste changes: sweeter.
    .less-sweet = The taste changes: less sweet.
    .more-sour = The taste changes: more sour.
    .less-sour = The taste changes: less sour.
    .sweeter-more-sour = The taste changes: sweeter, more sour.
    .sweeter-less-sour = The taste changes: sweeter, less sour.
    .less-sweet-more-sour = The taste changes: less sweet, more sour.
    .less-sweet-less-sour = The taste changes: less sweet, less sour.

## Filling the bowl again during the party

top_up-level = Level in the bowl
top_up-drag = Drag the level, or type it.
top_up-left = Left
top_up-melted = The ice has melted
top_up-run-out = What has run out?
top_up-other-target = Another size or strength
top_up-fill-to = Fill to
top_up-add = Add

# $volume - a volume, with its unit
# $strength - a strength, with its % sign
top_up-result = That makes { $volume } at { $strength }.

# $strength - a strength, with its % sign
top_up-wrong-strength = With what is left, it cannot be { $strength }.

# $volume - a volume, with its unit
top_up-already-full = It already holds { $volume }, so there is nothing to add.

top_up-nothing-left = Everything has run out.
top_up-added = I added it

# $volume - a volume, with its unit
# $strength - a strength, with its % sign
top_up-now-holds = The bowl now holds { $volume } at { $strength }.

# $strength - a strength, with its % sign
top_up-starts-from = This starts from the last top-up, which left the bowl at { $strength }.

top_up-undo = Undo the top-up
top_up-start-again = Start again from the recipe
top_up-started-again = The next top-up starts from the recipe.

## The size of a bottle

shopping-in-millilitres = Give the size in millilitres, such as 700.

## Pasting a recipe

# The recipe reader must understand this example.
paste-example =
    750 ml vodka
    2 x 1.5 l lemon soda
    1 kg ice

paste-add = Add to the bowl

# $limit - the most ingredients
paste-too-many = A bowl can have at most { $limit } ingredients.

# $limit - the largest size, in kB
paste-too-long = A recipe can be at most { $limit } kB of text.

paste-open = Open as a new bowl
paste-is-a-link = That is a Parlour link.
paste-label = A recipe, or the whole page that it is on
paste-about = Paste a list of ingredients, or select a whole recipe page and paste that.
paste-none-found = No ingredients were found. You can put lines in from “Left out”.

# $lines - how many lines need an answer
paste-questions =
    { $lines ->
        [one] { $lines } line needs an answer
       *[other] Lines that need an answer: { $lines }
    }

paste-keeps-method = The method is kept as the bowl’s notes.

# $servings - how many servings the pasted recipe says that it makes
paste-servings =
    { $servings ->
        [one] The recipe gives { $servings } serving.
       *[other] The recipe gives { $servings } servings.
    }

# $servings - how many servings the pasted recipe says that it makes
# $volume - the volume of one, with its unit
paste-servings-of =
    { $servings ->
        [one] The recipe gives { $servings } serving of { $volume }.
       *[other] The recipe gives { $servings } servings of { $volume } each.
    }

# @table punch::rules::bowl::ByUnitSystem
paste-show-in =
    .metric = Show in metric units
    .us = Show in US units
    .imperial = Show in imperial units

# An Undo button stands beside it.
paste-replaced = The shared text replaced what you had pasted.

# $characters - how many characters are kept
paste-cuts-method = The method is too long. Only its first { $characters } characters are kept as the bowl’s notes.

paste-how-much = How much?

# An ingredient as it was read from the pasted text.
# $amount - an amount, with its unit
# $ingredient - an ingredient’s name
paste-ingredient = { $amount } { $ingredient }

# $figure - an amount or a strength that the recipe did not give
paste-assumed = { $figure } (assumed)

# $ingredient - an ingredient’s name
paste-leave-out = { $ingredient }: leave out

# $lines - how many lines were left out
paste-left-out = Left out ({ $lines })

paste-put-in = Tap a line to put it in the bowl.
paste-show-more = Show more
paste-type-strength = Or type its strength
paste-clear = Clear
paste-is-an-address = That is an address. Open it, select the whole page, and paste its text here.

# $ingredient - an ingredient’s name
paste-put-back = { $ingredient }: put back

## The list of the user’s bowls

bowls-name = Name of this bowl
bowls-unnamed = Unnamed bowl
bowls-new = Start a new bowl
bowls-about = Every bowl that you change is listed here.
bowls-rename = Rename
bowls-done = Done
bowls-copy = Make a copy

# $name - the name of the bowl that was copied
bowls-copy-of = { $name } (copy)

bowls-delete = Delete

# $limit - the most bowls
bowls-no-room = There is room for { $limit } bowls. To start another, delete one under “My bowls”.

bowls-shared = A shared bowl. Change it or keep it, and it is yours.
bowls-keep = Keep
bowls-kept = This bowl is now under “My bowls”.

bowls-deleted = Deleted. Undo works until you close this tab.

# The name of the button that brings a deleted bowl back.
# $name - the bowl’s name
bowls-undo-deleting = Undo: { $name }

# A link to the list, on the page of what is saved.
# $bowls - how many bowls there are
bowls-link = My bowls ({ $bowls })

bowls-notes = Method and notes
bowls-name-and-method = Name and method

## Recipe cards, and recipes to start from

recipes-starters-title = Starter recipes

recipes-copy = Copy as text

# Recipes that the recipe reader must understand, with a blank line between them.
recipes-starters =
    Midsummer bowl
    0.5 l gin
    0.75 l sparkling wine
    1 l apple juice
    2 l lemon soda
    1 kg ice
    2 lemons
    Method
    Chill everything overnight. Stir the gin and the juice, and add the ice and the sliced lemons.
    Pour in the wine and the soda as the guests arrive.

    Lingonberry bowl
    0.5 l vodka
    1 l lingonberry juice
    1.5 l lemon soda
    500 g ice
    Method
    Stir the vodka into the cold juice. Add the ice, and the soda last.

    Winter glögi
    0.75 l red wine
    0.75 l blackcurrant juice
    50 g sugar
    2 cinnamon sticks
    6 cloves
    Method
    Simmer the juice with the sugar and the spices for ten minutes.
    Add the wine and warm it through, but do not let it boil.

    May Day fizz (no alcohol)
    200 g brown sugar
    5 dl water
    2 dl lemon juice
    1.5 l soda water
    1 lemon
    Method
    Dissolve the sugar in the hot water and let it cool.
    Add the juice, the sliced lemon and the soda.

    Porch punch
    0.7 l dark rum
    2 dl lime juice
    200 g sugar
    1 l pineapple juice
    1.5 l ginger ale
    1 kg ice
    Method
    Stir the sugar into the juices until it is gone. Add the rum and chill.
    Pour it over the ice, and finish with the ginger ale.

    Tea-time bourbon
    0.7 l bourbon
    1.5 l black tea
    2.5 dl lemon juice
    200 g sugar
    1 kg ice
    Method
    Dissolve the sugar in the hot tea and let it cool. Add the bourbon and the juice, then the ice.

    Red evening
    1.5 l red wine
    1 dl brandy
    5 dl orange juice
    60 g sugar
    5 dl soda water
    2 oranges
    Method
    Leave the sliced oranges in the brandy and the sugar for an hour.
    Add the wine and the juice, chill, and add the soda at the table.

    Clear morning (no alcohol)
    1 l cranberry juice
    5 dl orange juice
    1.5 l ginger ale
    500 g ice
    1 lime
    Method
    Pour the cold juices over the ice and the sliced lime. Add the ginger ale last.

    Somaek for the table
    3 parts soju
    7 parts beer
    Method
    Pour the cold soju first and the beer over it. Give it one turn with a spoon.

    Yuzu soju
    2 bottles soju
    2 dl yuzu syrup
    1 l soda water
    500 g ice
    Method
    Stir the syrup into the soju until it is smooth. Add the ice and the soda.

    Cloudy makgeolli
    1.5 l makgeolli
    0.75 l lemon soda
    Method
    Turn the bottles over gently to mix them. Pour them into a cold jug, and add the soda.

    Watermelon hwachae (no alcohol)
    1 kg watermelon
    5 dl milk
    1 l lemon soda
    500 g ice
    Method
    Scoop the melon into the bowl. Add the milk, the soda and the ice, and serve with spoons.

## The preview of an import, and the notice after it

# $count - how many are added
bowls-import-added = New bowls: { $count }.

# $count - how many are left out
# $limit - how many there is room for
bowls-import-left-out =
    { $count ->
        [one] { $count } bowl is left out. There is room for { $limit }, so delete one and import again.
       *[other] Bowls left out: { $count }. There is room for { $limit }, so delete some and import again.
    }

# $names - the bowls’ names, with commas between them
bowls-import-names = Bowls: { $names }
