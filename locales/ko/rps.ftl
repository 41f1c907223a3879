### Rock-paper-scissors.
### The notes for translators are in locales/en/rps.ftl.

## Playing

rps-title = 가위바위보
rps-blurb = 친구와 대결하거나 내 수가 읽히는지 알아봐요.

rps-hands =
    .rock = 바위
    .paper = 보
    .scissors = 가위

rps-hand-places =
    .rock = 2
    .paper = 3
    .scissors = 1

rps-how-it-wins =
    .rock = 바위가 가위를 이겨요.
    .paper = 보가 바위를 이겨요.
    .scissors = 가위가 보를 이겨요.

rps-same-hands = 같은 것을 냈어요.
rps-pick = 무엇을 낼까요?
rps-throw = 나: { $yours }. 컴퓨터: { $computers }.
rps-last-throws = 최근 결과

rps-computers =
    .random = 무작위
    .reader = 독심술사

rps-about-computers =
    .random = 컴퓨터는 낼 것을 이미 봉투에 넣었어요.
    .reader = 독심술사는 내 버릇을 파악해요. 낼 것은 이미 봉투에 넣었어요.

rps-wins-needed = 몇 선승으로 할까요?
rps-endless = 무제한
rps-first-to = { $wins }선승
rps-end = 게임 끝내기

rps-endings =
    .won = 최종 승리!
    .drawn = 무승부로 끝났어요.
    .lost = 최종 패배.

rps-rules =
    .hands = 가위는 보를, 바위는 가위를, 보는 바위를 이겨요.
    .computers = ‘무작위’는 원작처럼 아무거나 내고, ‘독심술사’는 내가 둘 중 누구에게 냈든 모두 보고 배워요.
    .seal = 둘 다 내가 고르기 전에 낼 것을 봉인해요. 봉투를 누르면 증거를 볼 수 있어요.
    .length = 원하는 만큼 계속하거나, 설정에서 몇 선승으로 할지 고를 수 있어요.
    .keys = 단축키: S 가위, R 바위, P 보 (또는 1, 2, 3).

rps-ended = 게임을 끝냈어요.
rps-all-time = 이 기기의 전체 기록

## The envelope that holds the computer’s hand

seal-title = 봉인된 선택
seal-promise = 컴퓨터는 다음에 낼 것을 이미 골랐어요. 바꾸면 이 SHA-256 지문도 달라져요.
seal-proof-to-come = 한 판 하고 나면 여기에 증거가 나와요.
seal-opened = 지난 봉투에 든 것: { $hand }
seal-how-to-check = 난수와 함께 봉인했어요. 이 명령으로 확인하세요.
seal-check-prints = 내기 전에 보여 준 지문이 그대로 나와요.
seal-copy = 명령 복사

## Why the Reader played as it did

why-ask = 왜 냈을까요?
why-title = 컴퓨터의 속셈

why-expected =
    .rock = 내가 바위를 낼 확률을 { $chance }로 봤어요.
    .paper = 내가 보를 낼 확률을 { $chance }로 봤어요.
    .scissors = 내가 가위를 낼 확률을 { $chance }로 봤어요.

why-played =
    .rock = 컴퓨터는 바위를 냈어요.
    .paper = 컴퓨터는 보를 냈어요.
    .scissors = 컴퓨터는 가위를 냈어요.

why-beats-the-likeliest = 예상대로라면 이기는 수예요.
why-best-balance = 이길 확률 { $winning }, 질 확률 { $losing }로 가장 유리한 수였어요.
why-strayed = 역으로 읽히지 않으려고 가끔 다른 것을 내요.

why-cues =
    .people = 이런 상황에서 사람들이 흔히 내는 것을 참고했어요.
    .favourite = 내가 무엇을 얼마나 자주 내는지 참고했어요.
    .after-result = 이기거나 지거나 비긴 뒤의 내 버릇을 참고했어요.
    .own-sequence = 내가 내는 순서를 참고했어요.
    .reaction = 컴퓨터가 낸 것에 대한 내 반응을 참고했어요.
    .repeat = 전에도 나왔던 흐름을 참고했어요.
    .outguessing = 내가 수를 읽으려는 것을 알아채고 한 수 더 내다봤어요.

why-probed = 이기려던 게 아니라, 내가 다음에 무엇을 내는지 보려던 거예요.
why-about-probes = 두 가지 버릇이 모두 들어맞아서, 어느 쪽인지 가려내는 데 이번 판을 썼어요.
why-guessing = 그냥 찍었어요.
why-no-pattern = 믿을 만한 버릇을 찾지 못했거든요.

## The lead, and luck

lead-title = 이번 게임

lead-ahead =
    .player = 내가 { $wins }판 앞서요.
    .computer = 컴퓨터가 { $wins }판 앞서요.

lead-level = 동점이에요.
lead-within-luck = 운으로도 그럴 수 있어요.
lead-beyond-luck = 운으로 보기는 어려워요.
lead-chart = 판마다 달라지는 내 점수 차와 운의 범위
lead-band = 선은 내 점수 차예요. 운만으로는 20게임 중 19게임이 색칠한 범위(지금은 ±{ $wins }) 안에 들어요.

## The player’s habits

habits-title = 내 버릇
habits-throws-to-go = { $throws }판만 더 하면 내 버릇을 볼 수 있어요.
habits-count = { $chances }번 중 { $times }번 그랬어요(우연이면 약 { $expected }번).

habits-step-names =
    .same = 그대로
    .up = 정방향
    .down = 역방향

habits-forget = 내 버릇 지우기
habits-forgotten = 버릇을 지웠어요. 다음 사람이 해도 돼요.

habits-favours =
    .rock = 바위를 가장 자주 내요.
    .paper = 보를 가장 자주 내요.
    .scissors = 가위를 가장 자주 내요.

habits-avoids =
    .rock = 바위를 잘 내지 않아요.
    .paper = 보를 잘 내지 않아요.
    .scissors = 가위를 잘 내지 않아요.

habits-steps =
    .same = 같은 것을 또 내요.
    .up = 바위, 보, 가위 순서로 돌아가며 내요.
    .down = 바위, 가위, 보 순서로 돌아가며 내요.

habits-answers =
    .same = 컴퓨터가 방금 낸 것을 따라 내요.
    .up = 컴퓨터가 방금 낸 것을 이기는 수를 내요.
    .down = 컴퓨터가 방금 낸 것에 지는 수를 내요.

habits-after-win =
    .same = 이기고 나면 이긴 것을 또 내요.
    .up = 이기고 나면 내가 방금 낸 것을 이기는 수를 내요.
    .down = 이기고 나면 상대가 낸 것을 따라 내요.

habits-after-draw =
    .same = 비기고 나면 같은 것을 또 내요.
    .up = 비기고 나면 방금 낸 것을 이기는 수를 내요.
    .down = 비기고 나면 방금 낸 것에 지는 수를 내요.

habits-after-loss =
    .same = 지고 나면 같은 것을 또 내요.
    .up = 지고 나면 상대가 낸 것을 따라 내요.
    .down = 지고 나면 상대가 낸 것을 이기는 수를 내요.

habits-switches-after =
    .won = 이기고 나면 다른 것으로 바꿔요.
    .drawn = 비기고 나면 다른 것으로 바꿔요.
    .lost = 지고 나면 다른 것으로 바꿔요.

habits-after-outcomes =
    .won = 이긴 뒤
    .drawn = 비긴 뒤
    .lost = 진 뒤

habits-switches = 같은 것을 연달아 내는 일이 드물어요.
habits-stays-and-shifts = 이기면 그대로 내고, 지면 바꿔요.
habits-stays-and-shifts-up = 이기면 그대로 내고, 지면 상대가 낸 것을 따라 내요.
habits-stays-and-shifts-down = 이기면 그대로 내고, 지면 상대가 낸 것을 이기는 수를 내요.
habits-goes-back = 두 판 전에 낸 것을 다시 내요.
habits-switch-tip = 팁: 어색해도 세 번에 한 번은 같은 것을 또 내세요.
habits-order-tip = 팁: 시계 초침을 보고 정해 보세요.
habits-result-tip = 팁: 결과를 보기 전에 다음에 낼 것을 정하세요.
habits-uncertain = 확실한 버릇은 없어요. 가장 강한 경향:
habits-rivals = 지금까지 낸 것만으로는 이런 버릇일 수도 있어요.
habits-legend = 정방향은 바위 → 보 → 가위 순서, 역방향은 그 반대예요. 눈금은 3분의 1을 나타내요.
habits-hands = 낸 것
habits-your-throws = 내 최근 기록
habits-loops = { $length }판마다 같은 순서를 되풀이해요.
habits-hand-tip = 팁: 세 가지를 고르게 내세요.

## The Reader’s test

reader_test-title = 독심술사 테스트
reader_test-invitation = 내 수가 읽힐까?
reader_test-length = { $throws }번 내면 결과가 나와요.
reader_test-progress = { $done }/{ $total }
reader_test-stop = 테스트 그만두기
reader_test-next-player = 다음 사람
reader_test-last-throw = 마지막 판이에요. 나: { $yours }. 컴퓨터: { $computers }.
reader_test-readable = 수가 읽혔어요.
reader_test-unreadable = 수가 읽히지 않았어요.
reader_test-basis = 내 수를 얼마나 예측할 수 있었는지로 판정해요. 점수에는 운도 섞여 있어요.
reader_test-my-readable = 내 수가 읽혔어요.
reader_test-my-unreadable = 내 수는 읽히지 않았어요.
reader_test-my-score = 나 { $mine }, 독심술사 { $readers }.
reader_test-my-habit = 독심술사가 한 말:
reader_test-from-a-friend = 친구가 테스트 결과를 보냈어요.
reader_test-take = 나도 해 보기

rps-import-totals = 가위바위보 전적: { $count }판.
rps-import-throws = 독심술사가 기억할 기록: { $count }판.
rps-import-throws-left-out = 기억한 기록 중 { $count }판은 제외돼요. { $limit }판까지 기억할 수 있어요.
