### Rock-paper-scissors.
### docs/translating.md explains this file.

## Playing

rps-title = Rock-paper-scissors

# It stands under the title, on Home.
rps-blurb = Duel a friend, or try a computer that reads you.

# @table rps::rules::ByHand
rps-hands =
    .rock = Rock
    .paper = Paper
    .scissors = Scissors

# The order in which the language’s speakers say the hands. Use 1, 2 and 3, each once.
# @table rps::rules::ByHand
rps-hand-places =
    .rock = 1
    .paper = 2
    .scissors = 3

# Each is named after the winning hand.
# @table rps::rules::ByHand
rps-how-it-wins =
    .rock = Rock blunts scissors.
    .paper = Paper wraps rock.
    .scissors = Scissors cut paper.

rps-same-hands = The same hand.
rps-pick = Pick a hand.

# $yours - the player’s hand, from rps-hands
# $computers - the computer’s hand, from rps-hands
rps-throw = You: { $yours }. Computer: { $computers }.

rps-last-throws = Last throws

# @table rps::rules::ByComputer
rps-computers =
    .random = Random
    .reader = Reader

# @table rps::rules::ByComputer
rps-about-computers =
    .random = The computer’s hand is already sealed.
    .reader = The Reader learns your habits. Its hand is already sealed.

rps-wins-needed = Wins needed for the match
rps-endless = Endless

# $wins - the wins needed for the match
rps-first-to = First to { $wins }

rps-end = End the game

# @table ByOutcome
rps-endings =
    .won = You win the game!
    .drawn = The game is drawn.
    .lost = You lose the game.

# @list
rps-rules =
    .hands = Rock blunts scissors, scissors cut paper, and paper wraps rock.
    .computers = Random picks by chance, as in the original. The Reader learns from all your earlier throws.
    .seal = Both seal their hand before you pick. Tap the envelope for the proof.
    .length = Play as long as you like, or choose a match under Options.
    .keys = Keys: R, P and S, or 1, 2 and 3.

rps-ended = The game is over.
rps-all-time = All throws on this device

## The envelope that holds the computer’s hand

seal-title = The sealed hand
seal-promise = The computer has already chosen its next hand. It cannot change it without changing this SHA-256 fingerprint:
seal-proof-to-come = Throw, and look here again for the proof.

# $hand - a hand, from rps-hands
seal-opened = In the last envelope: { $hand }

seal-how-to-check = The hand was sealed with a random number. To check, run:
seal-check-prints = It prints the fingerprint shown before that throw:
seal-copy = Copy the command

## Why the Reader played as it did

why-ask = Why?
why-title = Why it played that

# The hand that the Reader expected from the player.
# $chance - a percentage, with its sign
# @table rps::rules::ByHand
why-expected =
    .rock = It expected rock, and was { $chance } sure.
    .paper = It expected paper, and was { $chance } sure.
    .scissors = It expected scissors, and was { $chance } sure.

# The Reader’s own hand.
# @table rps::rules::ByHand
why-played =
    .rock = It played rock.
    .paper = It played paper.
    .scissors = It played scissors.

why-beats-the-likeliest = That beats the hand it expected.

# $winning - the chance of winning, with its % sign
# $losing - the chance of losing, with its % sign
why-best-balance = That was its best bet: { $winning } to win, and only { $losing } to lose.

why-strayed = It sometimes strays from its best bet, so that you cannot read it in turn.

# @table rps::rules::ByCue
why-cues =
    .people = It went by what most people do at that point.
    .favourite = It went by how often you pick each hand.
    .after-result = It went by what you do after a win, a loss or a draw.
    .own-sequence = It went by the order in which you pick your hands.
    .reaction = It went by how you answer its last hands.
    .repeat = It went by a run of throws that you have played before.
    .outguessing = It saw you trying to outguess it, and went one step further.

why-probed = It was not playing to win: it wanted to see what you would do next.
why-about-probes = Either of two habits could explain your throws, so the test spent this throw on telling them apart.
why-guessing = It was guessing.
why-no-pattern = It had found no habit that it trusted.

## The lead, and luck

lead-title = This game

# $wins - the lead, in wins
# @table BySide
lead-ahead =
    .player = You lead by { $wins }.
    .computer = The computer leads by { $wins }.

lead-level = The score is level.
lead-within-luck = Luck alone could do that.
lead-beyond-luck = Luck alone seldom does that.
lead-chart = Your lead, throw by throw, over the band of luck

# $wins - how far the band reaches each way, in wins
lead-band = The line is your lead. By luck alone, 19 games in 20 would be inside the shaded band, now ±{ $wins }.

## The player’s habits

habits-title = Your habits

# $throws - how many more throws are needed
habits-throws-to-go =
    { $throws ->
        [one] Keep playing to see how you play. { $throws } throw to go.
       *[other] Keep playing to see how you play. Throws to go: { $throws }.
    }

# $times - how often the habit was followed
# $chances - how often it could have been
# $expected - how often chance would give
habits-count = That is { $times } out of { $chances }; chance would give about { $expected }.

# @table rps::rules::ByStep
habits-step-names =
    .same = Same
    .up = Up
    .down = Down

habits-forget = Forget me
habits-forgotten = Forgotten. Ready for the next guest.

# @table rps::rules::ByHand
habits-favours =
    .rock = Rock is your favourite.
    .paper = Paper is your favourite.
    .scissors = Scissors are your favourite.

# @table rps::rules::ByHand
habits-avoids =
    .rock = You avoid rock.
    .paper = You avoid paper.
    .scissors = You avoid scissors.

# @table rps::rules::ByStep
habits-steps =
    .same = You repeat your hand.
    .up = You go round in a cycle: rock, paper, scissors.
    .down = You go round in a cycle: rock, scissors, paper.

# @table rps::rules::ByStep
habits-answers =
    .same = You copy the computer’s last hand.
    .up = You play what beats the computer’s last hand.
    .down = You play what loses to the computer’s last hand.

# @table rps::rules::ByStep
habits-after-win =
    .same = After a win, you repeat the hand that won.
    .up = After a win, you play the hand that beats your own.
    .down = After a win, you play the hand that you just beat.

# @table rps::rules::ByStep
habits-after-draw =
    .same = After a draw, you repeat your hand.
    .up = After a draw, you play the hand that would have won.
    .down = After a draw, you play the hand that would have lost.

# @table rps::rules::ByStep
habits-after-loss =
    .same = After a loss, you repeat your hand.
    .up = After a loss, you play the hand that beat you.
    .down = After a loss, you play the hand that would have won.

# @table ByOutcome
habits-switches-after =
    .won = After a win, you pick something else.
    .drawn = After a draw, you pick something else.
    .lost = After a loss, you pick something else.

# @table ByOutcome
habits-after-outcomes =
    .won = After a win
    .drawn = After a draw
    .lost = After a loss

habits-switches = You seldom play the same hand twice running.
habits-stays-and-shifts = You repeat after a win, and change after a loss.
habits-stays-and-shifts-up = You repeat after a win, and after a loss you play the hand that beat you.
habits-stays-and-shifts-down = You repeat after a win, and after a loss you play the hand that would have won.
habits-goes-back = You go back to your hand before last.
habits-switch-tip = Tip: a repeat feels less random than it is. Repeat one time in three.
habits-order-tip = Tip: let something else choose, such as the seconds on a clock.
habits-result-tip = Tip: pick your next hand before you look at the result.
habits-uncertain = No habit is certain. This is the likeliest:

# One to three other habits follow this.
habits-rivals = These throws cannot rule out another explanation:

habits-legend = Up is rock → paper → scissors → rock; down is the reverse. The marks show an even third.
habits-hands = Hands
habits-your-throws = Your latest throws

# $length - how many hands the run has, at least 2
habits-loops = You play the same run of { $length } hands over and over.

habits-hand-tip = Tip: play all three hands about equally often.

## The Reader’s test

reader_test-title = The Reader’s test
reader_test-invitation = Can it read you?

# $throws - how many throws the test has
reader_test-length = { $throws } throws, then a verdict.

# $done - the throws so far
# $total - the throws in the test
reader_test-progress = { $done } of { $total }

reader_test-stop = Stop the test
reader_test-next-player = Next player

# $yours - the player’s hand, from rps-hands
# $computers - the computer’s hand, from rps-hands
reader_test-last-throw = Last throw. You: { $yours }. Computer: { $computers }.

reader_test-readable = It can read you.
reader_test-unreadable = It could not read you.
reader_test-basis = The verdict goes by how well each hand could be foreseen. The score also has luck in it.

# The messages that start with “my” are in the voice of a player who shares a test.
reader_test-my-readable = It could read me.

reader_test-my-unreadable = It could not read me.

# $mine - the player’s wins
# $readers - the Reader’s wins
reader_test-my-score = Me { $mine }, the Reader { $readers }.

# The player’s clearest habit follows this.
reader_test-my-habit = The Reader told me:

reader_test-from-a-friend = A friend took the test, and says:
reader_test-take = Take the test

## The preview of an import, and the notice after it

# $count - how many are added
rps-import-totals = Rock-paper-scissors throws for the totals: { $count }.

# $count - how many are added
rps-import-throws = Throws for the Reader to remember: { $count }.

# $count - how many are left out
# $limit - how many there is room for
rps-import-throws-left-out =
    { $count ->
        [one] { $count } remembered throw is left out. There is room for { $limit }.
       *[other] Remembered throws left out: { $count }. There is room for { $limit }.
    }
