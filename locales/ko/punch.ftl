### The punch bowl.
### The notes for translators are in locales/en/punch.ftl.

## The bowl and its ingredients

punch-title = 펀치
punch-blurb = 이 펀치는 몇 도일까요?

punch-strength = 도수
punch-caption = 펀치 { $volume }
punch-caption-fresh = 녹기 전 { $volume }
punch-caption-melted = 녹은 뒤 { $volume }
punch-both-strengths = 얼음이 녹기 전 { $fresh }, 녹은 뒤 { $melted }
punch-check-fields = 표시된 칸을 확인하세요.
punch-unnamed-drink = 술
punch-unnamed-mixer = 무알코올 음료
punch-unnamed-row = 새 재료
punch-name-hint = 이름 (예: 소주)

punch-kinds =
    .liquid = 음료
    .sugar = 설탕
    .ice = 얼음
    .garnish = 가니시

punch-litres =
    { $count ->
       *[other] 리터
    }

punch-no-alcohol = 무알코올
punch-assumed = 추정
punch-name-of = { $number }번째 재료 이름
punch-amount-of = { $ingredient } 양
punch-unit-of = { $ingredient } 단위
punch-strength-of = { $ingredient } 도수
punch-more-of = { $name } 더 보기
punch-remove = 이 재료 빼기

punch-size-of-one =
    .bottle = 1병 용량
    .can = 1캔 용량
    .glass = 1잔 용량
    .shot = 1샷 용량
    .barspoon = 1바스푼 용량
    .dash = 1대시 용량
    .drop = 1방울 용량
    .piece = 1개 용량
    .package = 1팩 용량
    .bag = 1봉지 용량
    .box = 1상자 용량
    .jar = 유리병 1개 용량

punch-size-of-part = 1파트의 양
punch-ask-strength = 몇 도인가요? 무알코올이면 0을 입력하세요.
punch-ask-amount = 얼마나 넣을까요?
punch-too-long = 이 칸에는 최대 { $limit }자까지 쓸 수 있어요.
punch-add = 재료 추가
punch-suggestions = 추천

punch-common-ingredients =
    .first = 얼음
    .second = 주스
    .third = 사이다
    .fourth = 맥주
    .fifth = 소주
    .sixth = 설탕

punch-systems =
    .metric = 미터법
    .us = 미국식
    .imperial = 영국식

punch-in-percent = 퍼센트
punch-in-proof = 미국 프루프

punch-extra-keys =
    .space = 띄우기
    .fraction = 분수 빗금
    .times = 곱하기
    .range = 범위 줄표

punch-changed = 펀치를 바꿨어요.
punch-taken-out = 뺀 재료: { $ingredient }
punch-other-units = 다른 단위
punch-convert = 같은 양으로 환산: { $before } = { $after }

## The tools. Each short name is for a tab. It must be a part of the full name, so that it can
## be spoken to a voice control.

tools-adjust =
    .short = 조절
    .full = 양과 도수 조절

tools-paste =
    .short = 붙여넣기
    .full = 레시피 붙여넣기

tools-bowls =
    .short = 내 펀치
    .full = 내 펀치

## What Parlour asks when it does not know

questions-at-least = 최소 { $strength }
questions-answer-first = 아래 질문에 답하면 정확해져요
questions-how-strong = { $ingredient }, 도수가 어느 정도인가요?
questions-no-alcohol = 무알코올
questions-like-beer = 맥주 정도
questions-like-wine = 와인 정도
questions-like-a-liqueur = 리큐어 정도
questions-like-a-spirit = 양주 정도
questions-how-large = { $ingredient }, 한 병의 용량은 얼마인가요?
questions-goes-in = { $ingredient }, 펀치에 들어가나요?
questions-put-in = 넣기
questions-leave-out = 빼기
questions-has-alcohol = { $ingredient }에 알코올이 들어 있나요?
questions-some-alcohol = 알코올 있음
questions-steps-with-alcohol = 만드는 법에 재료에는 없는 술이 나와요: “{ $steps }” 넣을 거라면 재료에 추가하세요.
questions-remove-steps = 만드는 법에서 이 부분 빼기

## A glass of the punch, and the bowl’s settings

serving-title = 한 잔 기준
serving-glass = 잔 크기
serving-glasses = 총 잔 수
serving-alcohol = 한 잔의 알코올
serving-standard-drinks = 표준잔
serving-region = 표준잔 기준

serving-regions =
    .world = WHO
    .australia = 호주
    .finland = 핀란드
    .korea = 한국
    .britain = 영국
    .united-states = 미국

serving-comparison = 한 잔의 알코올은 맥주({ $beerStrength }%) { $beer } 또는 와인({ $wineStrength }%) { $wine } 분량이에요.
serving-counted-fresh = 잔 수는 얼음을 빼고 계산해요.
serving-plain-sum = 원작처럼 부피를 그냥 더하면 { $strength }예요. 알코올과 물은 섞이면 부피가 달라져요.
serving-shares = 재료 비율
serving-units = 단위

serving-settings = 단위와 잔 크기

## Adjusting to another strength or size

plan-wanted-strength = 원하는 도수
plan-by-changing = 바꿀 항목
plan-new-mixer = 물이나 음료 추가

plan-ice-states =
    .fresh = 녹기 전
    .melted = 녹은 뒤

plan-plain-sum = 부피를 그냥 더하면 { $amount } 정도지만, 알코올과 물은 섞이면 부피가 달라져요.
plan-use-it = 이대로 적용
plan-out-of-reach = 이 방법으로는 맞출 수 없어요. 가능한 도수는 { $lowest }부터 { $highest }까지예요.
plan-nothing-to-change = 양이 정해진 서로 다른 재료 두 가지가 필요해요.
plan-too-large = 양이 너무 많아져요.
plan-vessel-size = 용량
plan-bottle-amount = 가진 양
plan-bottle-ingredient = 재료
plan-unit = 단위
plan-same-strength = 그대로
plan-volume-and-strength = { $volume }, 도수 { $strength }
plan-counted-melted = 얼음도 그릇에 들어가야 하므로 양에 포함했어요. 도수는 녹기 전 기준이에요.
plan-fill-vessel = 그릇에 맞추기
plan-use-up = 가진 만큼 만들기
plan-change-strength = 도수 바꾸기
plan-top-up = 보충하기
plan-proportions = 비율 (양과 맛은 그대로)
plan-add-more = { $ingredient }: { $amount } 더 넣어 총 { $total }에 맞추세요.
plan-use-less = { $ingredient }: { $amount } 덜 넣어 총 { $total }에 맞추세요.

plan-add-nothing = { $ingredient }: 더 넣지 말고 { $total } 그대로 두세요.
plan-new-strength = { $ingredient }: { $strength }

plan-twin-name = 무알코올 { $name }
plan-exactly = 정확한 양: { $amount }.
plan-invalid-field = 먼저 펀치에서 표시된 재료를 확인하세요.
plan-has-no-alcohol = 먼저 술을 넣어 주세요.
plan-no-mixer = 물이나 섞을 음료 없이는 보충할 수 없어요. 설탕과 신 과즙만 넣으면 맛을 망쳐요.
plan-drops-method = 만드는 법은 술이 든 펀치 기준이라 뺐어요.

## Sweet and sour

taste-title = 맛

taste-names =
    .balanced = 적당해요
    .dry = 드라이
    .too-sweet = 너무 달아요
    .too-sour = 너무 셔요

taste-meanings =
    .balanced = 단맛과 신맛이 알려진 펀치 레시피들과 비슷한 수준이에요.
    .dry = 와인이나 맥주처럼 단맛과 신맛이 적어요.
    .too-sweet = 알려진 거의 모든 펀치 레시피보다 달아요.
    .too-sour = 알려진 거의 모든 펀치 레시피보다 셔요.

taste-summary = 맛: { $taste }
taste-not-known = 알 수 없음
taste-unknown-ingredient = 당도와 산도를 모르는 재료: { $ingredient }
taste-enter-flavour = 직접 입력
taste-figures = { $label }: 100 ml 기준 당류 { $sugar } g, 산도 { $acid }.
taste-sweetened = 감미료는 같은 단맛의 설탕으로 계산해요.
taste-guide = 색칠된 곳이 알려진 펀치 레시피들의 범위예요. 과일과 제품마다 다르니 참고만 하고 꼭 맛을 보세요.
taste-sweet-axis = 단맛
taste-sour-axis = 신맛
taste-this-bowl = 이 펀치

taste-too-sweet =
    .add-one = 너무 달아요. { $ingredient } { $amount }만 더 넣으세요.
    .add-two = 너무 달아요. { $ingredient } { $amount }, { $secondIngredient } { $secondAmount }만 더 넣으세요.
    .change-amounts = 너무 달아요. 이렇게 바꾸면 전체 양은 그대로 두고 맛을 맞출 수 있어요:

taste-too-sour =
    .add-one = 너무 셔요. { $ingredient } { $amount }만 더 넣으세요.
    .add-two = 너무 셔요. { $ingredient } { $amount }, { $secondIngredient } { $secondAmount }만 더 넣으세요.
    .change-amounts = 너무 셔요. 이렇게 바꾸면 전체 양은 그대로 두고 맛을 맞출 수 있어요:

taste-add-it = 넣기
taste-use-amounts = 이 양으로 바꾸기

taste-lemon =
    .plural = 레몬
    .add-juice = 너무 달아요. 레몬 { $count }개를 짜 넣으세요.
    .add-juice-and-more = 너무 달아요. 레몬 { $count }개를 짜 넣고 { $ingredient } { $amount }도 넣으세요.

taste-lime =
    .plural = 라임
    .add-juice = 너무 달아요. 라임 { $count }개를 짜 넣으세요.
    .add-juice-and-more = 너무 달아요. 라임 { $count }개를 짜 넣고 { $ingredient } { $amount }도 넣으세요.

taste-sugar-by-volume = 당류(100 ml)
taste-sugar-by-weight = 당류(100 g)

taste-acid = 산도

taste-change =
    .unknown = 당도와 산도를 모르는 재료가 있으니 맛을 보세요.
    .none = 단맛과 신맛은 거의 그대로예요.
    .sweeter = 단맛이 강해져요.
    .less-sweet = 단맛이 약해져요.
    .more-sour = 신맛이 강해져요.
    .less-sour = 신맛이 약해져요.
    .sweeter-more-sour = 단맛과 신맛이 모두 강해져요.
    .sweeter-less-sour = 단맛은 강해지고 신맛은 약해져요.
    .less-sweet-more-sour = 단맛은 약해지고 신맛은 강해져요.
    .less-sweet-less-sour = 단맛과 신맛이 모두 약해져요.

## Filling the bowl again during the party

top_up-level = 그릇에 남은 양
top_up-drag = 높이를 끌어 맞추거나 양을 입력하세요.
top_up-left = 남은 양
top_up-melted = 얼음이 녹았어요
top_up-run-out = 다 쓴 재료
top_up-other-target = 다른 양이나 도수로
top_up-fill-to = 채울 양
top_up-add = 더 넣을 것
top_up-result = 그러면 { $volume }, 도수는 { $strength }예요.
top_up-wrong-strength = 남은 재료로는 { $strength }에 맞출 수 없어요.
top_up-already-full = 이미 { $volume } 분량이라 더 넣을 것이 없어요.
top_up-nothing-left = 재료가 모두 떨어졌어요.
top_up-added = 넣었어요
top_up-now-holds = 이제 그릇에 { $volume } 있고, 도수는 { $strength }예요.
top_up-starts-from = 지난번에 보충한 뒤의 도수 { $strength }에서 이어서 계산해요.
top_up-undo = 보충 되돌리기
top_up-start-again = 레시피에서 다시 시작
top_up-started-again = 다음 보충은 원래 레시피를 기준으로 계산해요.

## The size of a bottle

shopping-in-millilitres = 병 용량은 밀리리터로 입력하세요 (예: 700).

## Pasting a recipe

paste-example =
    소주 1병
    사이다 500ml
    얼음 300g

paste-add = 지금 펀치에 추가
paste-too-many = 재료는 최대 { $limit }개까지 넣을 수 있어요.
paste-too-long = 레시피는 최대 { $limit } kB까지 읽을 수 있어요.
paste-open = 새 펀치로 열기
paste-is-a-link = Parlour 링크예요.
paste-label = 레시피 또는 레시피가 있는 페이지 전체
paste-about = 재료 목록을 붙여 넣거나, 레시피 페이지 전체를 선택해서 붙여 넣으세요.
paste-none-found = 재료를 찾지 못했어요. ‘제외한 줄’에서 직접 넣을 수 있어요.
paste-questions = 답이 필요한 줄: { $lines }개
paste-keeps-method = 만드는 법은 펀치의 메모로 들어가요.
paste-servings = 레시피 기준 { $servings }인분이에요.
paste-servings-of = 레시피 기준 { $servings }인분, 한 사람에 { $volume }씩이에요.
paste-show-in =
    .metric = 미터법으로 보기
    .us = 미국 단위로 보기
    .imperial = 영국 단위로 보기
paste-replaced = 전에 붙여 넣은 글이 공유한 글로 바뀌었어요.
paste-cuts-method = 만드는 법이 너무 길어요. 앞의 { $characters }자만 펀치의 메모로 들어가요.

paste-how-much = 양은 얼마나?
paste-ingredient = { $ingredient } { $amount }
paste-assumed = { $figure } (추정)

paste-leave-out = { $ingredient } 빼기
paste-left-out = 제외한 줄 ({ $lines })
paste-put-in = 줄을 누르면 펀치에 들어가요.
paste-show-more = 더 보기
paste-type-strength = 또는 도수 입력
paste-clear = 지우기
paste-is-an-address = 주소만 붙여 넣었어요. 페이지를 열고 전체를 선택해서 그 글을 붙여 넣으세요.
paste-put-back = { $ingredient } 다시 넣기

## The list of the user’s bowls

bowls-name = 펀치 이름
bowls-unnamed = 이름 없는 펀치
bowls-new = 새 펀치 만들기
bowls-about = 수정한 펀치는 모두 여기에 모여요.
bowls-rename = 이름 바꾸기
bowls-done = 완료
bowls-copy = 사본 만들기
bowls-copy-of = { $name } (사본)
bowls-delete = 삭제
bowls-no-room = 펀치는 { $limit }개까지 보관할 수 있어요. 새로 만들려면 ‘내 펀치’에서 하나를 지워 주세요.
bowls-shared = 공유받은 펀치예요. 수정하거나 저장하면 내 펀치가 돼요.
bowls-keep = 저장
bowls-kept = 이 펀치는 이제 ‘내 펀치’에 있어요.

bowls-deleted = 삭제했어요. 이 탭을 닫기 전까지 되돌릴 수 있어요.
bowls-undo-deleting = 되돌리기: { $name }
bowls-link = 내 펀치 ({ $bowls })

bowls-notes = 만드는 법과 메모
bowls-name-and-method = 이름과 만드는 법

## Recipe cards, and recipes to start from

recipes-starters-title = 추천 레시피
recipes-copy = 텍스트로 복사

recipes-starters =
    한여름 밤
    진 500ml
    스파클링 와인 750ml
    사과 주스 1l
    사이다 2l
    얼음 1kg
    레몬 2개
    만드는 법
    재료를 하룻밤 차게 두세요. 진과 주스를 섞고 얼음과 얇게 썬 레몬을 넣으세요.
    손님이 오면 와인과 사이다를 부으세요.

    링곤베리 펀치
    보드카 500ml
    링곤베리 주스 1l
    사이다 1.5l
    얼음 500g
    만드는 법
    차가운 주스에 보드카를 섞으세요. 얼음을 넣고 사이다는 마지막에 부으세요.

    겨울 글뢰기
    레드 와인 750ml
    블랙커런트 주스 750ml
    설탕 50g
    시나몬 스틱 2개
    정향 6개
    만드는 법
    주스에 설탕과 향신료를 넣고 약한 불에 십 분 끓이세요.
    와인을 붓고 끓지 않을 만큼만 데우세요.

    오월의 거품 (무알코올)
    흑설탕 200g
    물 500ml
    레몬즙 200ml
    탄산수 1.5l
    레몬 1개
    만드는 법
    뜨거운 물에 설탕을 녹여 식히세요.
    레몬즙, 얇게 썬 레몬, 탄산수를 넣으세요.

    툇마루 펀치
    다크 럼 700ml
    라임 주스 200ml
    설탕 200g
    파인애플 주스 1l
    진저에일 1.5l
    얼음 1kg
    만드는 법
    주스에 설탕을 넣고 녹을 때까지 저으세요. 럼을 넣고 차게 두세요.
    얼음 위에 붓고 진저에일로 마무리하세요.

    오후의 홍차 펀치
    버번 700ml
    홍차 1.5l
    레몬즙 250ml
    설탕 200g
    얼음 1kg
    만드는 법
    뜨거운 홍차에 설탕을 녹여 식히세요. 버번과 레몬즙을 넣고 얼음을 띄우세요.

    붉은 저녁
    레드 와인 1.5l
    브랜디 100ml
    오렌지 주스 500ml
    설탕 60g
    탄산수 500ml
    오렌지 2개
    만드는 법
    얇게 썬 오렌지를 브랜디와 설탕에 한 시간 재우세요.
    와인과 주스를 넣어 차게 두고, 탄산수는 내기 직전에 부으세요.

    맑은 아침 (무알코올)
    크랜베리 주스 1l
    오렌지 주스 500ml
    진저에일 1.5l
    얼음 500g
    라임 1개
    만드는 법
    얼음과 얇게 썬 라임 위에 차가운 주스를 부으세요. 진저에일은 마지막에 넣으세요.

    다 함께 소맥
    소주 3 : 맥주 7
    만드는 법
    차가운 소주를 먼저 따르고 맥주를 부으세요. 숟가락으로 한 번만 저으세요.

    유자 소주 펀치
    소주 2병
    유자청 200ml
    탄산수 1l
    얼음 500g
    만드는 법
    소주에 유자청을 고루 풀어 주세요. 얼음과 탄산수를 넣으세요.

    구름 한 사발
    막걸리 1.5l
    사이다 750ml
    만드는 법
    병을 살살 뒤집어 섞으세요. 차가운 주전자에 따르고 사이다를 부으세요.

    수박 화채 (무알코올)
    수박 1kg
    우유 500ml
    사이다 1l
    얼음 500g
    만드는 법
    수박을 숟가락으로 떠서 그릇에 담으세요. 우유, 사이다, 얼음을 넣고 숟가락과 함께 내세요.

bowls-import-added = 새 펀치: { $count }개.
bowls-import-left-out = 펀치 { $count }개는 제외돼요. { $limit }개까지 보관할 수 있으니 몇 개를 지운 뒤 다시 가져오세요.
bowls-import-names = 펀치: { $names }
