### The cupboard: the host’s own drinks, their prices, and what can be made of them.
### docs/translating.md explains this file.

## What the host has

cupboard-title = Cupboard
cupboard-have = What I have
cupboard-lines = One thing on each line

# The cupboard’s reader must understand this example.
cupboard-example =
    half a bottle of gin
    1.5 l lemon soda
    4 lemons

cupboard-about = A line can have a price too, with its currency’s sign. Shopping lists leave out what is here.
cupboard-add = Put in the cupboard

# $names - names, with commas between them
cupboard-added = Put in: { $names }.

cupboard-left-out = The lines that are still in the box were taken for headings. To add one, give it an amount.

# $limit - the most things
cupboard-too-many = The cupboard holds at most { $limit } things.

# $limit - the largest size, in kB
cupboard-too-long = The text can be at most { $limit } kB.

cupboard-none-left = none left

# The amount of a spice that has not been measured.
cupboard-some = some

cupboard-name = Name
cupboard-left = Left
cupboard-unit = Unit

# $ingredient - an ingredient’s name
cupboard-how-much = How much is left: { $ingredient }?

# $ingredient - an ingredient’s name
cupboard-how-large = How large is one pack: { $ingredient }?

cupboard-full = A full bottle
cupboard-half = Half a bottle
cupboard-none = None
cupboard-bottle-size = Bottle size
cupboard-package-size = Pack size

# $size - the size of a bottle or a pack, with its unit
cupboard-price-of = Price of { $size }

cupboard-price-each = Price each

# $price - a sum of money, with its currency
# $size - the size of a bottle or a pack, with its unit
cupboard-priced = { $price } for { $size }

cupboard-taste-and-kind = Kind, sugar and acid
cupboard-done = Done
cupboard-remove = Remove
cupboard-answers-about = What you tell Parlour about a drink is kept here too. Changing it does not change your saved bowls.
cupboard-link-has-prices = If you keep it, its prices go in your cupboard.

# $count - how many things are added
cupboard-import-added = Things for the cupboard: { $count }.

## Money

money-currency = Currency
money-other = Other

# $sum - a number
# @table punch::rules::money::ByCurrency
money-sums =
    .other = { $sum }
    .euro = €{ $sum }
    .dollar = ${ $sum }
    .pound = £{ $sum }
    .won = ₩{ $sum }
    .yen = ¥{ $sum }
    .krona = { $sum } kr

## What can I make?

ideas-title = What can I make?
ideas-empty = Put a few things in the cupboard first, or begin from a starter recipe.
ideas-nothing = No recipe uses what you have, and it makes no balanced punch by itself.

# $names - names, with commas between them
ideas-unanswered = For a better answer, say how much you have of these: { $names }.

ideas-composed-name = From the cupboard
ideas-composed-about = No recipe fits, so this one is made up from what you have.

# $glasses - how many glasses
ideas-glasses =
    { $glasses ->
        [one] Enough for { $glasses } glass.
       *[other] Enough for { $glasses } glasses.
    }

# $names - names, with commas between them
# $glasses - how many glasses
ideas-missing =
    { $glasses ->
        [one] Missing: { $names }. Buy that, and you have enough for { $glasses } glass.
       *[other] Missing: { $names }. Buy that, and you have enough for { $glasses } glasses.
    }

# $names - names, with commas between them
ideas-missing-extras = The recipe also has: { $names }.

# $used - the name of a drink in the cupboard
# $wanted - the name of the drink in the recipe
ideas-swap = Your { $used } stands in for { $wanted }.

# $ingredient - an ingredient’s name
ideas-best-buy = Most worth buying: { $ingredient }.

# $names - names, with commas between them
ideas-completes = With it you can make: { $names }.

# $names - names, with commas between them
ideas-helps = It brings these closer: { $names }.

ideas-open = Open this bowl
ideas-show-more = Show more

# $names - names, with commas between them
ideas-unmeasured = Check that you have enough: { $names }.

# $size - a volume and a strength, such as “2.00 l at 8.0 %”
ideas-one-bowl = One bowl of it: { $size }
