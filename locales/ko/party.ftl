## The party and its bowls

party-title = 파티
party-back-to-bowl = 펀치
party-name = 파티 이름
party-unnamed = 이름 없는 파티
party-who = 손님
party-fields =
    .guests = 인원
    .without-alcohol = 술 안 마시는 사람
    .glasses-each = 1인당 잔 수
    .glass = 잔 크기
    .max-percent = 최고 도수
    .budget = 예산
party-no-guests = 인원을 입력하세요. 그전까지는 레시피에 적힌 양 그대로예요.
party-not-whole = 인원은 정수로 입력하세요.
party-too-many-guests = 인원은 최대 { $limit }명까지예요.
party-more-than-all = 전체 인원보다 많아요.
party-summary = 인원: { $guests }명. 1인당 { $glasses }잔 ({ $glass }).
party-summary-without-alcohol = 술 안 마시는 사람: { $guests }명.
party-bowls = 마실 것
party-add-bowl = 펀치 추가
party-no-bowls = 펀치를 추가하면 필요한 양과 장보기 목록이 나와요.
party-too-many-bowls = 파티 하나에 펀치는 최대 { $limit }개까지예요.
party-open-bowl = { $bowl }: 레시피 열기
party-remove-bowl = { $bowl }: 파티에서 빼기
party-bowl-is-gone = 삭제된 펀치
party-share = 비율
party-alternative = 술 안 마시면: { $bowl }
party-alternative-title = 술 안 마시는 사람이 마실 것
party-twin = 같은 펀치에서 술만 뺀 것
party-twin-about = 원래 레시피를 바꾸면 함께 바뀌어요.
party-change-twin = 레시피 직접 고치기
party-change-twin-about = 별도의 펀치로 저장돼요.
party-changed = 파티가 바뀌었어요.
party-to-mix = 만들 양
party-with-ice = { $drink }, 얼음 포함 { $volume }
party-check-fields = 표시된 칸을 확인하세요.
party-bowl-needs-answer = { $bowl }: 이 펀치를 열어 질문에 먼저 답해 주세요.
party-bowl-is-empty = { $bowl }: 이 펀치에는 마실 것이 없어요.
party-bowl-too-large = { $bowl }: 양이 너무 많아져요.
party-bowl-too-strong = { $bowl }: 이 펀치는 그 도수까지 낮출 수 없어요.
party-citrus-question = 즙을 낼까요, 썰어 넣을까요? ({ $names })
party-squeezed = 즙 내기
party-sliced = 썰어 넣기
party-copy = 복사
party-shared = 공유받은 파티예요. 수정하거나 저장하면 내 파티가 돼요.
party-kept = 이제 ‘내 파티’에 있어요.
party-mine = 내 파티
party-new = 새 파티 만들기
party-delete = { $name }: 삭제
party-no-room = 파티는 { $limit }개까지 저장할 수 있어요. ‘내 파티’에서 하나를 삭제하세요.
party-import-added = 새 파티: { $count }개.
party-import-left-out = 빠지는 파티: { $count }개. 최대 { $limit }개까지 저장할 수 있어요.
party-add-this = { $bowl } 추가

## The shopping list

list-title = 장보기 목록
list-about = 장을 보면서 체크하세요. 이미 있는 재료는 찬장에 적어 두세요.
list-nothing-to-buy = 살 것이 없어요.
list-package-size = 개당 { $size }
list-needed = { $amount } 필요
list-at-home = 집에 { $amount } 있음
list-unknown-at-home = 집에 있지만 찬장에 양이 적혀 있지 않음
list-using = 가진 것: { $names }
list-no-price = 가격 없음
list-enough-at-home = 집에 있는 것 ({ $count })
list-prices = 용량과 가격
list-prices-about = 찬장에 저장돼요.
list-total = 합계 { $sum }.
list-per-guest = { $guests }명 기준 1인당 { $sum }.
list-not-counted = 가격이 없어 계산에서 빠진 것: { $names }.
list-priced-as = { $name } 기준 가격
list-ticked-before = 이미 { $count }개 체크함
list-use-own = 가진 것으로 대신하기: { $name }
list-buy-after-all = 그냥 사기: { $name }

## The budget

budget-any-strength = 제한 없음
budget-no-prices = 아직 가격이 하나도 없어요. ‘용량과 가격’에서 입력하세요.
budget-fits = 예산 안이에요. { $sum } 남아요.
budget-fits-so-far = 가격을 모르는 재료에 { $sum }까지 쓸 수 있어요.
budget-over = 예산보다 { $sum } 더 들어요. 이렇게 하면 맞출 수 있어요:
budget-over-for-good = 예산보다 { $sum } 더 들어요. 잔 수를 줄이거나 도수를 낮춰도, 가격을 아는 추천 레시피로 바꿔도 맞출 수 없어요.
budget-fewer-glasses = 1인당 { $glasses }잔
budget-weaker = 더 약하게: { $strength } 이하
budget-other-bowl = 대신 이것만 내기: { $bowl }
budget-without-bowl = { $bowl } 빼기

## What to do when

steps-title = 준비 순서
steps-times =
    .day-before = 전날
    .hour-before = 한 시간 전
    .serving = 내기 직전
steps-tasks =
    .make-syrup = 사지 않을 거라면 시럽을 만들어 두세요: { $names }.
    .brew = 우려서 식혀 두세요: { $names }.
    .chill = 따뜻하게 낼 것이 아니면 차게 해 두세요: { $names }.
    .stir = 계량해서 그릇에 넣고 저으세요: { $names }.
    .pour-last = 마지막에 부으세요: { $names }.
    .add-ice = 넣으세요: { $names }.
    .garnish = 마무리로 올리세요: { $names }.
steps-get-ice = 얼음 { $amount } 정도를 얼리거나 사 두세요.
steps-buy-extra-ice = 레시피에 얼음이 없는 펀치를 차게 낸다면, 잔에 넣을 얼음을 { $amount } 정도 사 두세요.
steps-dissolve-sugar = 레시피의 물이나 주스를 조금 덜어 설탕을 녹여 시럽으로 만들어 두세요.
steps-squeeze = 즙을 내세요: { $fruit } { $count }개.
steps-for-bowl = { $bowl } – { $step }
steps-follow-method = 레시피의 만드는 법이 이와 다르면 레시피를 따르세요.

## The printouts

print-title = 인쇄
print-cooks-sheet = 조리용 안내서
print-guests-cards = 손님용 카드
print-this = 인쇄하기
print-has-alcohol = 알코올 함유
print-no-alcohol = 무알코올
print-may-have-alcohol = 알코올이 있을 수 있음
print-unsure = { $bowl }: 알코올이 있는지 알 수 없어요. 펀치를 열어 알려 주세요.
print-standard-drinks = 한 잔({ $glass })은 표준잔으로 { $drinks }잔이에요. 1표준잔은 알코올 { $grams } g이에요.
print-contains = 재료: { $names }.
print-scan = 스캔하면 재료와 양을 볼 수 있어요.
