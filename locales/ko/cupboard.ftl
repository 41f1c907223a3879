## What the host has

cupboard-title = 찬장
cupboard-have = 가진 것
cupboard-lines = 한 줄에 하나씩 적으세요
cupboard-example =
    진 반 병
    사이다 1.5 l
    레몬 4개
cupboard-about = ‘15,000원’처럼 가격도 함께 적을 수 있어요. 여기 있는 것은 장보기 목록에서 빠져요.
cupboard-add = 찬장에 넣기
cupboard-added = 넣었어요: { $names }.
cupboard-left-out = 입력란에 남은 줄은 제목으로 보여서 넣지 않았어요. 넣으려면 양도 적어 주세요.
cupboard-too-many = 찬장에는 최대 { $limit }개까지 넣을 수 있어요.
cupboard-too-long = { $limit } kB까지 입력할 수 있어요.
cupboard-none-left = 없음
cupboard-some = 있음
cupboard-name = 이름
cupboard-left = 남은 양
cupboard-unit = 단위
cupboard-how-much = { $ingredient }: 얼마나 남았나요?
cupboard-how-large = { $ingredient }: 한 개의 용량은 얼마인가요?
cupboard-full = 한 병
cupboard-half = 반 병
cupboard-none = 없음
cupboard-bottle-size = 병 용량
cupboard-package-size = 포장 단위
cupboard-price-of = { $size } 가격
cupboard-price-each = 개당 가격
cupboard-priced = { $size }에 { $price }
cupboard-taste-and-kind = 종류, 당도, 산도
cupboard-done = 완료
cupboard-remove = 삭제
cupboard-answers-about = 재료에 대해 답한 내용도 여기에 저장돼요. 여기서 바꿔도 저장된 펀치는 바뀌지 않아요.
cupboard-link-has-prices = 그러면 함께 온 가격도 찬장에 저장돼요.
cupboard-import-added = 찬장에 추가되는 것: { $count }개.

## Money

money-currency = 통화
money-other = 기타
money-sums =
    .other = { $sum }
    .euro = €{ $sum }
    .dollar = ${ $sum }
    .pound = £{ $sum }
    .won = { $sum }원
    .yen = ¥{ $sum }
    .krona = { $sum } kr

## What can I make?

ideas-title = 뭘 만들 수 있을까?
ideas-empty = 먼저 찬장에 몇 가지를 넣거나, 추천 레시피로 시작하세요.
ideas-nothing = 찬장 재료가 들어가는 레시피가 없고, 이 재료만으로는 맛을 맞추기 어려워요.
ideas-unanswered = 이 재료의 양을 알려 주면 더 정확해져요: { $names }.
ideas-composed-name = 찬장 펀치
ideas-composed-about = 맞는 레시피가 없어 가진 것으로 새로 짜 봤어요.
ideas-glasses = { $glasses }잔을 만들 수 있어요.
ideas-missing = 없는 것: { $names }. 사 오면 { $glasses }잔을 만들 수 있어요.
ideas-missing-extras = 있으면 좋은 것: { $names }.
ideas-swap = { $wanted } 대신 { $used }도 돼요.
ideas-best-buy = 하나만 산다면: { $ingredient }.
ideas-completes = 이것만 있으면 만들 수 있어요: { $names }.
ideas-helps = 이 펀치들에 필요해요: { $names }.
ideas-open = 이 펀치 열기
ideas-show-more = 더 보기
ideas-unmeasured = 양이 충분한지 확인하세요: { $names }.
ideas-one-bowl = 한 번 만들면 { $size }
