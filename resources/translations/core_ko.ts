<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>Core</name>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>The lab that this document belongs to.</source>
        <translation>이 문서가 속한 실험실입니다.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>The version of the document format.</source>
        <translation>문서 형식의 버전입니다.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>A name for people; it changes no result.</source>
        <translation>사람이 읽는 이름이며 결과에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>What the document shows; it changes no result.</source>
        <translation>문서가 보여 주는 내용이며 결과에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Starts every random choice in the document.</source>
        <translation>문서의 모든 무작위 선택이 이 값에서 시작합니다.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>참고</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>심각도</translation>
    </message>
    <message>
        <source>An error makes `check` exit with 1.</source>
        <translation>오류가 있으면 `check`가 1로 끝납니다.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>A stable name for this kind of finding.</source>
        <translation>이 종류의 진단을 가리키는 변하지 않는 이름입니다.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>The dotted path of the thing concerned.</source>
        <translation>대상의 위치를 점으로 이은 경로입니다.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>What is wrong.</source>
        <translation>무엇이 잘못되었는지 알려 줍니다.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>When it happens in the run.</source>
        <translation>실행 중 그 일이 일어나는 때입니다.</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>올바른 JSON이 아닙니다: %1</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1 levels</source>
        <translation>중첩이 한도인 %1단계보다 깊습니다</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>객체</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>필요한 값은 %L1인데 들어온 값은 %L2입니다</translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation>이 키가 두 번 나옵니다</translation>
    </message>
    <message>
        <source>expected %1, found more</source>
        <translation>필요한 값은 %L1인데 그보다 많습니다</translation>
    </message>
    <message>
        <source>no item &quot;%1&quot;: the list has %2, numbered from 0</source>
        <translation>&quot;%1&quot; 항목이 없습니다. 목록에는 0번부터 %2개가 있습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no parts</source>
        <translation>&quot;%1&quot;에는 하위 항목이 없습니다</translation>
    </message>
    <message>
        <source>cannot be changed</source>
        <translation>바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>no such item</source>
        <translation>그런 항목이 없습니다</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>숫자가 아닙니다</translation>
    </message>
    <message>
        <source>%1 is below the lower limit of %2</source>
        <translation>값(%1)이 하한인 %2보다 작습니다</translation>
    </message>
    <message>
        <source>%1 is above the limit of %2</source>
        <translation>값(%1)이 상한인 %2보다 큽니다</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>정수가 필요한데 들어온 값은 %1입니다</translation>
    </message>
    <message>
        <source>more items than the limit of %1</source>
        <translation>항목이 한도인 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>큰따옴표로 감싼 문자열</translation>
    </message>
    <message>
        <source>%1 or null</source>
        <translation>%L1 또는 null</translation>
    </message>
    <message>
        <source>a list of %1 values</source>
        <translation>값 %1개의 목록</translation>
    </message>
    <message>
        <source>unknown key; did you mean &quot;%1&quot;?</source>
        <translation>알 수 없는 키입니다. 혹시 &quot;%1&quot;인가요?</translation>
    </message>
    <message>
        <source>unknown kind %1; the kinds are %2</source>
        <translation>알 수 없는 종류(%1)입니다. 쓸 수 있는 종류: %2</translation>
    </message>
    <message>
        <source>this is an exported result; load the document itself, or the level.json export of a splat level</source>
        <translation>내보낸 결과 파일입니다. 문서 자체를 불러오거나, 스플랫 레벨이라면 level.json으로 내보낸 파일을 불러오세요</translation>
    </message>
    <message>
        <source>not a Playbench document: it has no &quot;kind&quot;</source>
        <translation>Playbench 문서가 아닙니다. &quot;kind&quot;가 없습니다</translation>
    </message>
    <message>
        <source>version %1 needs a newer Playbench; this one reads version %2</source>
        <translation>버전 %1 문서에는 더 새로운 Playbench가 필요합니다. 이 프로그램이 읽는 버전은 %2입니다</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>없는 버전입니다: %1</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MiB</source>
        <translation>한도인 %1 MiB보다 큽니다</translation>
    </message>
    <message>
        <source>not UTF-8 text; if it is UTF-16, save it as UTF-8</source>
        <translation>UTF-8 텍스트가 아닙니다. UTF-16이라면 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>Stacking up</source>
        <translation>스택업 중</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>여는 중</translation>
    </message>
    <message>
        <source>Waiting for the bang</source>
        <translation>폭발 대기</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>확인 중</translation>
    </message>
    <message>
        <source>Going in</source>
        <translation>진입 중</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>진입 완료</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>클리어</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>스택업</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>손으로</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>발로 차기</translation>
    </message>
    <message>
        <source>Flashbang</source>
        <translation>섬광탄</translation>
    </message>
    <message>
        <source>C2 charge</source>
        <translation>C2 폭파</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>평온</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>무장</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>사격 중</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>기절</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <translation>항복함</translation>
    </message>
    <message>
        <source>Arrested</source>
        <translation>체포됨</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>쓰러짐</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Penetrate</source>
        <translation>페네트레이션</translation>
    </message>
    <message>
        <source>Pie</source>
        <translation>파이</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>엿보기</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>엄호</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>진입</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>수색</translation>
    </message>
    <message>
        <source>Arrest</source>
        <translation>체포</translation>
    </message>
    <message>
        <source>Rear guard</source>
        <translation>후방 경계</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>교차로</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>항복</translation>
    </message>
    <message>
        <source>Get down</source>
        <translation>엎드려</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>접촉</translation>
    </message>
    <message>
        <source>Member down</source>
        <translation>분대원 쓰러짐</translation>
    </message>
    <message>
        <source>Secure</source>
        <translation>확보</translation>
    </message>
    <message>
        <source>No longer secure</source>
        <translation>확보 해제</translation>
    </message>
    <message>
        <source>no door is there</source>
        <translation>그곳에 문이 없음</translation>
    </message>
    <message>
        <source>no way leads there</source>
        <translation>그곳으로 가는 길이 없음</translation>
    </message>
    <message>
        <source>the members have no room to pass each other</source>
        <translation>분대원끼리 비켜 갈 공간이 없음</translation>
    </message>
    <message>
        <source>the way stays blocked</source>
        <translation>길이 계속 막혀 있음</translation>
    </message>
    <message>
        <source>the member is down</source>
        <translation>분대원이 쓰러짐</translation>
    </message>
    <message>
        <source>a later order replaced it</source>
        <translation>나중 명령으로 대체됨</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>What orders, the radio and the export call them.</source>
        <translation>명령, 무전, 내보내기에서 부르는 이름입니다.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Where they start; a whole number is the centre of a tile.</source>
        <translation>시작 위치입니다. 정수는 칸의 한가운데입니다.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Where they look at the start: 0 is right, and 90 is down the map.</source>
        <translation>처음에 바라보는 방향입니다. 0은 오른쪽, 90은 맵의 아래쪽입니다.</translation>
    </message>
    <message>
        <source>%1 columns are above the limit of %2</source>
        <translation>열이 %1개로, 한도인 %2개보다 많습니다</translation>
    </message>
    <message>
        <source>column %1 holds no tile; the tiles are # . , D and f</source>
        <translation>%1열의 글자는 타일이 아닙니다. 타일은 # . , D f입니다</translation>
    </message>
    <message>
        <source>this row has %1 columns, but the first has %2</source>
        <translation>이 행은 열이 %1개인데 첫 행은 %2개입니다</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>사격형</translation>
    </message>
    <message>
        <source>Surrenders</source>
        <translation>항복형</translation>
    </message>
    <message>
        <source>Ignores</source>
        <translation>불응형</translation>
    </message>
    <message>
        <source>North</source>
        <translation>북쪽</translation>
    </message>
    <message>
        <source>East</source>
        <translation>동쪽</translation>
    </message>
    <message>
        <source>South</source>
        <translation>남쪽</translation>
    </message>
    <message>
        <source>West</source>
        <translation>서쪽</translation>
    </message>
    <message>
        <source>The member starts out of action.</source>
        <translation>분대원이 쓰러진 채로 시작합니다.</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>행동</translation>
    </message>
    <message>
        <source>Whether they shoot on sight, give up when called on, or stand their ground.</source>
        <translation>보자마자 쏘는지, 외치면 항복하는지, 버티는지를 정합니다.</translation>
    </message>
    <message>
        <source>Not before</source>
        <translation>시작 시각</translation>
    </message>
    <message>
        <source>The earliest start. A member&apos;s orders run one after another.</source>
        <translation>가장 이른 시작 시각입니다. 한 분대원의 명령은 차례로 실행됩니다.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>분대원</translation>
    </message>
    <message>
        <source>The name of the member who gets the order; empty for the point.</source>
        <translation>명령을 받는 분대원의 이름입니다. 비워 두면 포인트맨입니다.</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>할 일</translation>
    </message>
    <message>
        <source>Clear a room, stack up beside a door, or move to a place.</source>
        <translation>방을 클리어하거나, 문 옆에 스택업하거나, 한 지점으로 이동합니다.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>A tile of the door. A clear without one takes the whole building.</source>
        <translation>문이 있는 칸입니다. 클리어 명령에 문이 없으면 건물 전체를 클리어합니다.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>끝 위치</translation>
    </message>
    <message>
        <source>Where a move ends.</source>
        <translation>이동이 끝나는 곳입니다.</translation>
    </message>
    <message>
        <source>Open by</source>
        <translation>여는 방법</translation>
    </message>
    <message>
        <source>How a clear opens its door.</source>
        <translation>클리어할 때 문을 여는 방법입니다.</translation>
    </message>
    <message>
        <source>Urgent</source>
        <translation>긴급</translation>
    </message>
    <message>
        <source>Time is short: a brief check, and an entry at full speed.</source>
        <translation>시간이 급합니다. 짧게 확인하고 전속력으로 진입합니다.</translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation>끼어들기</translation>
    </message>
    <message>
        <source>At its time it replaces the earlier orders of those who carry it out.</source>
        <translation>시각이 되면 수행할 분대원의 이전 명령을 대체합니다.</translation>
    </message>
    <message>
        <source>Via</source>
        <translation>경유지</translation>
    </message>
    <message>
        <source>The places that a move passes on its way.</source>
        <translation>이동 중에 거쳐 가는 곳입니다.</translation>
    </message>
    <message>
        <source>A tile of the door.</source>
        <translation>문이 있는 칸입니다.</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>손잡이</translation>
    </message>
    <message>
        <source>The end of the door that has the handle. The point opens it from there.</source>
        <translation>문에서 손잡이가 달린 쪽입니다. 포인트맨이 그쪽에서 문을 엽니다.</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>열리는 쪽</translation>
    </message>
    <message>
        <source>The side that the door opens towards.</source>
        <translation>문이 열리는 방향입니다.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>The Tiled or grid map that this one was read from.</source>
        <translation>이 맵을 읽어 온 Tiled 맵 또는 격자 맵입니다.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Layers, classes, tile numbers or ranges such as 10-14, with commas between.</source>
        <translation>레이어, 클래스, 타일 번호 또는 10-14 같은 범위를 쉼표로 나누어 적습니다.</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>문</translation>
    </message>
    <message>
        <source>The same for doors.</source>
        <translation>문으로 읽을 것을 같은 방식으로 적습니다.</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>가구</translation>
    </message>
    <message>
        <source>The same for furniture.</source>
        <translation>가구로 읽을 것을 같은 방식으로 적습니다.</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>복도</translation>
    </message>
    <message>
        <source>The same for corridor floor.</source>
        <translation>복도 바닥으로 읽을 것을 같은 방식으로 적습니다.</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>The same for room floor, which any tile that is not listed is too.</source>
        <translation>방 바닥으로 읽을 것을 같은 방식으로 적습니다. 어디에도 적지 않은 타일도 방 바닥입니다.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>원점</translation>
    </message>
    <message>
        <source>The file&apos;s cell that is at column 0, row 0.</source>
        <translation>0열 0행에 놓이는 파일의 칸입니다.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>틱</translation>
    </message>
    <message>
        <source>How many ticks were recorded.</source>
        <translation>기록한 틱의 수입니다.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>The observations of each second, packed, as Base64.</source>
        <translation>초마다의 관측을 압축해 Base64로 적은 것입니다.</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Flashbangs</source>
        <translation>섬광탄</translation>
    </message>
    <message>
        <source>How many the squad carries.</source>
        <translation>분대가 가진 개수입니다.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>임무</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>제한 시간</translation>
    </message>
    <message>
        <source>The run ends here if orders are still open.</source>
        <translation>명령이 남아 있어도 이때 실행을 끝냅니다.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>Rows of tiles: # wall, . room floor, a comma corridor, D door, f furniture.</source>
        <translation>타일의 행입니다. #은 벽, 마침표는 방 바닥, 쉼표는 복도, D는 문, f는 가구입니다.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>원본</translation>
    </message>
    <message>
        <source>The file that the map follows, and how its tiles are read.</source>
        <translation>맵이 따르는 파일과 그 타일을 읽는 방법입니다.</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>분대</translation>
    </message>
    <message>
        <source>The point, then the second.</source>
        <translation>포인트맨, 세컨드맨 순서입니다.</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>용의자</translation>
    </message>
    <message>
        <source>Armed people, to be arrested.</source>
        <translation>체포해야 할 무장 인원입니다.</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>용의자</translation>
    </message>
    <message>
        <source>Civilians</source>
        <translation>민간인</translation>
    </message>
    <message>
        <source>People who must come to no harm.</source>
        <translation>다쳐서는 안 되는 사람들입니다.</translation>
    </message>
    <message>
        <source>Civilian</source>
        <translation>민간인</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>What the squad is to do.</source>
        <translation>분대가 할 일입니다.</translation>
    </message>
    <message>
        <source>Door fittings</source>
        <translation>문 설정</translation>
    </message>
    <message>
        <source>The handle and swing of doors that need their own.</source>
        <translation>따로 정해야 하는 문의 손잡이와 열리는 쪽입니다.</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>교리</translation>
    </message>
    <message>
        <source>The numbers in the rules.</source>
        <translation>규칙에 쓰이는 수치입니다.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>월드</translation>
    </message>
    <message>
        <source>Bodies, doors and weapons in the simulation.</source>
        <translation>시뮬레이션의 몸, 문, 무기입니다.</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>기대값</translation>
    </message>
    <message>
        <source>Limits on the run&apos;s figures, which make it a test.</source>
        <translation>실행 수치의 허용 범위입니다. 이것이 있으면 실행이 테스트가 됩니다.</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>기대값</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>What a game observed. It takes the place of the built-in world.</source>
        <translation>게임이 관측한 내용입니다. 내장 월드를 대신합니다.</translation>
    </message>
    <message>
        <source>more actors than the limit of %1</source>
        <translation>인물이 한도인 %1명보다 많습니다</translation>
    </message>
    <message>
        <source>There is no squad; place a member on the floor.</source>
        <translation>분대가 없습니다. 바닥에 분대원을 놓으세요.</translation>
    </message>
    <message>
        <source>%1 is not on floor or corridor.</source>
        <translation>%1의 위치가 바닥이나 복도가 아닙니다.</translation>
    </message>
    <message>
        <source>Two actors are called %1.</source>
        <translation>이름이 %1인 인물이 둘입니다.</translation>
    </message>
    <message>
        <source>The squad has no orders, so the run ends at once.</source>
        <translation>분대에 명령이 없어 실행이 바로 끝납니다.</translation>
    </message>
    <message>
        <source>The squad has no member called &quot;%1&quot;.</source>
        <translation>분대에 이름이 &quot;%1&quot;인 분대원이 없습니다.</translation>
    </message>
    <message>
        <source>A move needs a place to go to.</source>
        <translation>이동 명령에는 갈 곳이 필요합니다.</translation>
    </message>
    <message>
        <source>The door at [%1, %2] needs floor on two opposite sides.</source>
        <translation>[%1, %2]의 문은 마주 보는 양쪽에 바닥이 있어야 합니다.</translation>
    </message>
    <message>
        <source>No door is at this fitting.</source>
        <translation>이 문 설정의 위치에 문이 없습니다.</translation>
    </message>
    <message>
        <source>The handle must be at one end of the door, along its wall.</source>
        <translation>손잡이는 벽을 따라 문의 한쪽 끝에 있어야 합니다.</translation>
    </message>
    <message>
        <source>No way leads from the squad to the %1 at [%2, %3].</source>
        <translation>분대에서 [%2, %3]의 %L1까지 가는 길이 없습니다.</translation>
    </message>
    <message>
        <source>The order is blocked: %1.</source>
        <translation>명령을 수행할 수 없습니다: %L1.</translation>
    </message>
    <message>
        <source>%1 is down.</source>
        <translation>쓰러진 인물: %1.</translation>
    </message>
    <message>
        <source>%1: %2, but it should be %3.</source>
        <translation>%L1: 측정값은 %L2인데 기대값은 %L3입니다.</translation>
    </message>
    <message>
        <source>The map has no floor; draw a room.</source>
        <translation>맵에 바닥이 없습니다. 방을 그리세요.</translation>
    </message>
    <message>
        <source>%1 is switched off.</source>
        <translation>%1 규칙이 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>The time limit came with orders still open.</source>
        <translation>명령이 남은 채로 제한 시간이 되었습니다.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>How fast a member walks.</source>
        <translation>분대원이 걷는 빠르기입니다.</translation>
    </message>
    <message>
        <source>Careful pace</source>
        <translation>신중한 걸음</translation>
    </message>
    <message>
        <source>The share of that speed kept in a check, an entry and a search.</source>
        <translation>확인, 진입, 수색 중에 유지하는 속도의 비율입니다.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>참는 시간</translation>
    </message>
    <message>
        <source>How long a member bears a blocked way, shot or throw before it tries something else.</source>
        <translation>길, 사선, 투척이 막혔을 때 다른 방법을 찾기까지 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>Stack offset</source>
        <translation>스택 간격</translation>
    </message>
    <message>
        <source>How far along the wall from the jamb a stack spot lies.</source>
        <translation>스택 자리가 문틀에서 벽을 따라 떨어진 거리입니다.</translation>
    </message>
    <message>
        <source>Jamb inset</source>
        <translation>문틀 넘는 거리</translation>
    </message>
    <message>
        <source>How far past its jamb a member moves in limited penetration, if the door leaves room.</source>
        <translation>리미티드 페네트레이션에서, 문에 여유가 있을 때 문틀을 지나 나가는 거리입니다.</translation>
    </message>
    <message>
        <source>Look time</source>
        <translation>보는 시간</translation>
    </message>
    <message>
        <source>How long each of the two looks of limited penetration lasts; a peek lasts both.</source>
        <translation>리미티드 페네트레이션에서 두 번 볼 때 각각 걸리는 시간입니다. 엿보기는 그 두 배입니다.</translation>
    </message>
    <message>
        <source>Pie radius</source>
        <translation>파이 반지름</translation>
    </message>
    <message>
        <source>The radius of the pie&apos;s arc at a one-tile door; a wider door adds half its extra width.</source>
        <translation>한 칸짜리 문에서 도는 반원의 반지름입니다. 더 넓은 문은 늘어난 너비의 절반을 더합니다.</translation>
    </message>
    <message>
        <source>Pie margin</source>
        <translation>파이 여유각</translation>
    </message>
    <message>
        <source>The angle between the wall and each end of the pie&apos;s arc.</source>
        <translation>반원의 양 끝과 벽 사이의 각도입니다.</translation>
    </message>
    <message>
        <source>Pie points</source>
        <translation>파이 지점 수</translation>
    </message>
    <message>
        <source>How many of the arc&apos;s five points must be free to stand on; with fewer the member peeks.</source>
        <translation>반원의 다섯 점 가운데 설 수 있어야 하는 점의 수입니다. 모자라면 엿보기를 합니다.</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>기울이기</translation>
    </message>
    <message>
        <source>How far a peeking member leans towards the opening.</source>
        <translation>엿볼 때 문 쪽으로 몸을 기울이는 거리입니다.</translation>
    </message>
    <message>
        <source>Quiet time</source>
        <translation>조용한 시간</translation>
    </message>
    <message>
        <source>How long no armed suspect must have been seen in the room before the entry.</source>
        <translation>진입하려면 방 안에 무장한 용의자가 이 시간 동안 보이지 않아야 합니다.</translation>
    </message>
    <message>
        <source>Flashbang after</source>
        <translation>섬광탄 대기</translation>
    </message>
    <message>
        <source>How long a shooter must be in sight before a flashbang is thrown.</source>
        <translation>쏘는 적이 이 시간 동안 보이면 섬광탄을 던집니다.</translation>
    </message>
    <message>
        <source>Call interval</source>
        <translation>외침 간격</translation>
    </message>
    <message>
        <source>The time between two shouts.</source>
        <translation>외침과 외침 사이의 시간입니다.</translation>
    </message>
    <message>
        <source>Corner reach</source>
        <translation>구석 거리</translation>
    </message>
    <message>
        <source>How far from the door an entry spot may lie.</source>
        <translation>진입 자리가 문에서 떨어질 수 있는 최대 거리입니다.</translation>
    </message>
    <message>
        <source>Trail distance</source>
        <translation>뒤따르는 거리</translation>
    </message>
    <message>
        <source>How far the second trails when both enter through a door too narrow for two.</source>
        <translation>둘이 나란히 못 지나는 문으로 함께 진입할 때 세컨드맨이 뒤처지는 거리입니다.</translation>
    </message>
    <message>
        <source>Second waits for</source>
        <translation>세컨드맨 대기 거리</translation>
    </message>
    <message>
        <source>How far past the door line the point must be before a waiting second follows.</source>
        <translation>포인트맨이 문선을 이만큼 지나야 기다리던 세컨드맨이 따라갑니다.</translation>
    </message>
    <message>
        <source>Leash</source>
        <translation>최대 간격</translation>
    </message>
    <message>
        <source>How far the point may get from the second in a search before the second follows.</source>
        <translation>수색 중 포인트맨이 이보다 멀어지면 세컨드맨이 따라갑니다.</translation>
    </message>
    <message>
        <source>Inner door distance</source>
        <translation>안쪽 문 거리</translation>
    </message>
    <message>
        <source>How far an entry spot must lie from the middle of any tile of a closed door.</source>
        <translation>진입 자리는 닫힌 문의 어느 칸 중심에서도 이만큼 떨어져야 합니다.</translation>
    </message>
    <message>
        <source>Swing clearance</source>
        <translation>여닫이 여유</translation>
    </message>
    <message>
        <source>How much further from the jamb a member stands on the hinge side of a door that opens outwards.</source>
        <translation>바깥으로 열리는 문의 경첩 쪽에 선 분대원이 문틀에서 더 물러서는 거리입니다.</translation>
    </message>
    <message>
        <source>Dynamic check</source>
        <translation>다이내믹 확인</translation>
    </message>
    <message>
        <source>The share of the look time that is left under an urgent order.</source>
        <translation>긴급 명령일 때 남는 보는 시간의 비율입니다.</translation>
    </message>
    <message>
        <source>Secure at</source>
        <translation>확보 기준</translation>
    </message>
    <message>
        <source>How much of a corridor must have been seen before it is called secure.</source>
        <translation>복도를 이만큼 봐야 확보했다고 알립니다.</translation>
    </message>
    <message>
        <source>Aim time</source>
        <translation>조준 시간</translation>
    </message>
    <message>
        <source>How long a member holds a shooter in its sights before the first shot.</source>
        <translation>쏘는 적을 겨눈 뒤 첫 발을 쏘기까지의 시간입니다.</translation>
    </message>
    <message>
        <source>Line margin</source>
        <translation>사선 여유</translation>
    </message>
    <message>
        <source>The room that a shot must leave beside a teammate or a bystander.</source>
        <translation>사선이 팀원이나 주변 사람에게서 떨어져야 하는 거리입니다.</translation>
    </message>
    <message>
        <source>Body width</source>
        <translation>몸 너비</translation>
    </message>
    <message>
        <source>How wide everybody is.</source>
        <translation>모든 사람의 몸 너비입니다.</translation>
    </message>
    <message>
        <source>View cone</source>
        <translation>시야각</translation>
    </message>
    <message>
        <source>The whole angle that a member sees.</source>
        <translation>분대원이 보는 전체 각도입니다.</translation>
    </message>
    <message>
        <source>Sight range</source>
        <translation>시야 거리</translation>
    </message>
    <message>
        <source>How far anybody sees.</source>
        <translation>누구든 볼 수 있는 거리입니다.</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>회전 속도</translation>
    </message>
    <message>
        <source>How fast anybody turns.</source>
        <translation>누구든 몸을 돌리는 빠르기입니다.</translation>
    </message>
    <message>
        <source>Aim lag</source>
        <translation>조준 지연</translation>
    </message>
    <message>
        <source>How far a member&apos;s aim trails its own movement.</source>
        <translation>분대원의 조준이 자기 움직임보다 늦는 정도입니다.</translation>
    </message>
    <message>
        <source>Open time</source>
        <translation>여는 시간</translation>
    </message>
    <message>
        <source>How long opening a door by hand takes.</source>
        <translation>손으로 문을 여는 데 걸리는 시간입니다.</translation>
    </message>
    <message>
        <source>Kick time</source>
        <translation>차는 시간</translation>
    </message>
    <message>
        <source>How long kicking a door in takes.</source>
        <translation>문을 차서 여는 데 걸리는 시간입니다.</translation>
    </message>
    <message>
        <source>Kick radius</source>
        <translation>차기 반경</translation>
    </message>
    <message>
        <source>Anybody this near a kicked door is stunned.</source>
        <translation>걷어찬 문에서 이 거리 안에 있으면 기절합니다.</translation>
    </message>
    <message>
        <source>C2 time</source>
        <translation>C2 시간</translation>
    </message>
    <message>
        <source>How long setting and firing a C2 charge takes.</source>
        <translation>C2를 설치하고 터뜨리는 데 걸리는 시간입니다.</translation>
    </message>
    <message>
        <source>C2 radius</source>
        <translation>C2 반경</translation>
    </message>
    <message>
        <source>Anybody this near a blown door is stunned.</source>
        <translation>폭파한 문에서 이 거리 안에 있으면 기절합니다.</translation>
    </message>
    <message>
        <source>Fuse time</source>
        <translation>신관 시간</translation>
    </message>
    <message>
        <source>The time from a flashbang&apos;s throw to its bang.</source>
        <translation>섬광탄을 던진 뒤 터질 때까지의 시간입니다.</translation>
    </message>
    <message>
        <source>Flash radius</source>
        <translation>섬광 반경</translation>
    </message>
    <message>
        <source>Anybody this near a flashbang and in its line of sight is stunned.</source>
        <translation>섬광탄이 보이는 곳에서 이 거리 안에 있으면 기절합니다.</translation>
    </message>
    <message>
        <source>Stun time</source>
        <translation>기절 시간</translation>
    </message>
    <message>
        <source>How long a stunned suspect can do nothing.</source>
        <translation>기절한 용의자가 아무것도 못 하는 시간입니다.</translation>
    </message>
    <message>
        <source>Arrest time</source>
        <translation>체포 시간</translation>
    </message>
    <message>
        <source>How long cuffing a suspect takes.</source>
        <translation>용의자에게 수갑을 채우는 데 걸리는 시간입니다.</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>반응 시간</translation>
    </message>
    <message>
        <source>How long a suspect or a civilian takes to shoot, give up or get down.</source>
        <translation>용의자나 민간인이 쏘거나 항복하거나 엎드리기까지 걸리는 시간입니다.</translation>
    </message>
    <message>
        <source>Stunned give up</source>
        <translation>기절 시 항복</translation>
    </message>
    <message>
        <source>The chance that a stunned suspect obeys a call for surrender, whatever their behaviour.</source>
        <translation>기절한 용의자가 행동 설정과 상관없이 항복 요구에 따를 확률입니다.</translation>
    </message>
    <message>
        <source>Squad shot interval</source>
        <translation>분대 사격 간격</translation>
    </message>
    <message>
        <source>The time between a member&apos;s shots.</source>
        <translation>분대원이 쏘는 간격입니다.</translation>
    </message>
    <message>
        <source>Squad accuracy</source>
        <translation>분대 명중률</translation>
    </message>
    <message>
        <source>The chance that a member&apos;s shot hits.</source>
        <translation>분대원의 사격이 맞을 확률입니다.</translation>
    </message>
    <message>
        <source>Squad health</source>
        <translation>분대 체력</translation>
    </message>
    <message>
        <source>How many hits put a member down.</source>
        <translation>분대원이 몇 발을 맞으면 쓰러지는지 정합니다.</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>발</translation>
    </message>
    <message>
        <source>Suspect shot interval</source>
        <translation>용의자 사격 간격</translation>
    </message>
    <message>
        <source>The time between a suspect&apos;s shots.</source>
        <translation>용의자가 쏘는 간격입니다.</translation>
    </message>
    <message>
        <source>Suspect accuracy</source>
        <translation>용의자 명중률</translation>
    </message>
    <message>
        <source>The chance that a suspect&apos;s shot hits.</source>
        <translation>용의자의 사격이 맞을 확률입니다.</translation>
    </message>
    <message>
        <source>Suspect health</source>
        <translation>용의자 체력</translation>
    </message>
    <message>
        <source>How many hits put a suspect or a civilian down.</source>
        <translation>용의자나 민간인이 몇 발을 맞으면 쓰러지는지 정합니다.</translation>
    </message>
    <message>
        <source>Doctrine: movement</source>
        <translation>교리: 이동</translation>
    </message>
    <message>
        <source>Doctrine: outside check</source>
        <translation>교리: 문밖 확인</translation>
    </message>
    <message>
        <source>Doctrine: entry</source>
        <translation>교리: 진입</translation>
    </message>
    <message>
        <source>Doctrine: corridor</source>
        <translation>교리: 복도</translation>
    </message>
    <message>
        <source>Doctrine: engagement</source>
        <translation>교리: 교전</translation>
    </message>
    <message>
        <source>Rules switched off</source>
        <translation>꺼진 규칙</translation>
    </message>
    <message>
        <source>Rules whose naive behaviour stands in for them.</source>
        <translation>단순한 행동으로 대신하는 규칙입니다.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>World: bodies</source>
        <translation>월드: 몸</translation>
    </message>
    <message>
        <source>World: doors and tools</source>
        <translation>월드: 문과 도구</translation>
    </message>
    <message>
        <source>World: firefight</source>
        <translation>월드: 총격전</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>측정 항목</translation>
    </message>
    <message>
        <source>The figure to take from the run.</source>
        <translation>실행에서 잴 수치입니다.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>The least that it may be.</source>
        <translation>허용하는 가장 작은 값입니다.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>The most that it may be.</source>
        <translation>허용하는 가장 큰 값입니다.</translation>
    </message>
    <message>
        <source>Run ends as done</source>
        <translation>완료로 끝남</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>위반</translation>
    </message>
    <message>
        <source>Crossings in a doorway</source>
        <translation>문간에서 엇갈린 횟수</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>가장 가까운 간격</translation>
    </message>
    <message>
        <source>Second walks</source>
        <translation>세컨드맨이 걸은 거리</translation>
    </message>
    <message>
        <source>Point ends from the door</source>
        <translation>포인트맨과 문의 마지막 거리</translation>
    </message>
    <message>
        <source>Speed to the door</source>
        <translation>문까지 가는 속도</translation>
    </message>
    <message>
        <source>Speed in the pie</source>
        <translation>파이 중 속도</translation>
    </message>
    <message>
        <source>Speed in the entry</source>
        <translation>진입 중 속도</translation>
    </message>
    <message>
        <source>Speed in the search</source>
        <translation>수색 중 속도</translation>
    </message>
    <message>
        <source>Doors opened</source>
        <translation>연 문</translation>
    </message>
    <message>
        <source>Doors the second opens</source>
        <translation>세컨드맨이 연 문</translation>
    </message>
    <message>
        <source>Second from the opening door</source>
        <translation>열리는 문과 세컨드맨의 거리</translation>
    </message>
    <message>
        <source>Least time from open to in</source>
        <translation>문을 열고 들어가기까지 최소 시간</translation>
    </message>
    <message>
        <source>Check ends from the jambs</source>
        <translation>확인을 마친 곳과 문틀의 거리</translation>
    </message>
    <message>
        <source>Gazes cross for</source>
        <translation>시선이 엇갈린 시간</translation>
    </message>
    <message>
        <source>Pie starts beside the door</source>
        <translation>파이 시작점의 문 옆 거리</translation>
    </message>
    <message>
        <source>Pie ends beside the door</source>
        <translation>파이 끝점의 문 옆 거리</translation>
    </message>
    <message>
        <source>Pie takes</source>
        <translation>파이에 걸린 시간</translation>
    </message>
    <message>
        <source>Mean gaze error in the pie</source>
        <translation>파이 중 평균 시선 오차</translation>
    </message>
    <message>
        <source>Peek ends beside the door</source>
        <translation>엿보기를 마친 곳의 문 옆 거리</translation>
    </message>
    <message>
        <source>Limited penetration at</source>
        <translation>리미티드 페네트레이션 시각</translation>
    </message>
    <message>
        <source>Flashbang at</source>
        <translation>섬광탄 시각</translation>
    </message>
    <message>
        <source>Entry at</source>
        <translation>진입 시각</translation>
    </message>
    <message>
        <source>Shooter seen before the throw</source>
        <translation>투척 전 쏘는 적이 보인 시간</translation>
    </message>
    <message>
        <source>Quiet before the entry</source>
        <translation>진입 전 조용했던 시간</translation>
    </message>
    <message>
        <source>Shots from outside</source>
        <translation>문밖 사격</translation>
    </message>
    <message>
        <source>Calls from outside</source>
        <translation>문밖 외침</translation>
    </message>
    <message>
        <source>Flashbangs left</source>
        <translation>남은 섬광탄</translation>
    </message>
    <message>
        <source>Members who enter</source>
        <translation>진입한 분대원</translation>
    </message>
    <message>
        <source>Point is in first by</source>
        <translation>포인트맨이 먼저 들어간 차이</translation>
    </message>
    <message>
        <source>Entry ends on its own side by</source>
        <translation>자기 쪽으로 진입한 거리</translation>
    </message>
    <message>
        <source>Point is in as the second starts</source>
        <translation>세컨드맨 출발 때 포인트맨의 깊이</translation>
    </message>
    <message>
        <source>Covering second&apos;s gaze error</source>
        <translation>엄호하는 세컨드맨의 시선 오차</translation>
    </message>
    <message>
        <source>Tiles of the room unseen</source>
        <translation>방에서 못 본 칸</translation>
    </message>
    <message>
        <source>Arrests</source>
        <translation>체포</translation>
    </message>
    <message>
        <source>Suspects down</source>
        <translation>쓰러진 용의자</translation>
    </message>
    <message>
        <source>Suspects at large</source>
        <translation>미검거 용의자</translation>
    </message>
    <message>
        <source>Shots at the unseen</source>
        <translation>안 보이는 상대에게 쏜 횟수</translation>
    </message>
    <message>
        <source>Shots at non-shooters</source>
        <translation>쏘지 않는 상대에게 쏜 횟수</translation>
    </message>
    <message>
        <source>Shots with others in the line</source>
        <translation>사선에 사람이 있는데 쏜 횟수</translation>
    </message>
    <message>
        <source>Orders reported</source>
        <translation>명령 보고</translation>
    </message>
    <message>
        <source>Contacts reported</source>
        <translation>접촉 보고</translation>
    </message>
    <message>
        <source>Flashbangs reported</source>
        <translation>섬광탄 보고</translation>
    </message>
    <message>
        <source>Arrests reported</source>
        <translation>체포 보고</translation>
    </message>
    <message>
        <source>Clear rooms reported</source>
        <translation>방 클리어 보고</translation>
    </message>
    <message>
        <source>Members down reported</source>
        <translation>분대원 쓰러짐 보고</translation>
    </message>
    <message>
        <source>Corridors reported secure</source>
        <translation>복도 확보 보고</translation>
    </message>
    <message>
        <source>Corridors taken back</source>
        <translation>복도 확보 해제</translation>
    </message>
    <message>
        <source>Corridor seen when called secure</source>
        <translation>확보 시점에 본 복도 비율</translation>
    </message>
    <message>
        <source>Trailing member looks behind for</source>
        <translation>뒷사람이 후방을 본 시간</translation>
    </message>
    <message>
        <source>Apart as the first steps out</source>
        <translation>첫 사람이 나설 때의 간격</translation>
    </message>
    <message>
        <source>Both arms watched for</source>
        <translation>양쪽 갈래를 본 시간</translation>
    </message>
    <message>
        <source>Point opens on the handle side by</source>
        <translation>포인트맨이 손잡이 쪽에 선 거리</translation>
    </message>
    <message>
        <source>Point stops short of furniture by</source>
        <translation>포인트맨이 멈춘 곳과 가구의 거리</translation>
    </message>
    <message>
        <source>Point ends along the wall by</source>
        <translation>포인트맨이 벽을 따라간 거리</translation>
    </message>
    <message>
        <source>Second ends on the point&apos;s side by</source>
        <translation>세컨드맨이 포인트맨 쪽으로 간 거리</translation>
    </message>
    <message>
        <source>Entry spots from an inner door</source>
        <translation>진입 자리와 안쪽 문의 거리</translation>
    </message>
    <message>
        <source>Second aims at an inner door</source>
        <translation>세컨드맨이 안쪽 문을 겨눔</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Rooms cleared</source>
        <translation>클리어한 방</translation>
    </message>
    <message>
        <source>Members down</source>
        <translation>쓰러진 분대원</translation>
    </message>
    <message>
        <source>Civilians down</source>
        <translation>쓰러진 민간인</translation>
    </message>
    <message>
        <source>room is checked</source>
        <translation>방을 확인함</translation>
    </message>
    <message>
        <source>sides of the door held</source>
        <translation>맡은 문 옆자리 수</translation>
    </message>
    <message>
        <source>looked for</source>
        <translation>살펴본 시간</translation>
    </message>
    <message>
        <source>free points of the arc</source>
        <translation>반원에서 설 수 있는 점</translation>
    </message>
    <message>
        <source>enemies seen outside the room</source>
        <translation>방 밖에서 보인 적</translation>
    </message>
    <message>
        <source>shooter in sight for</source>
        <translation>쏘는 적이 보인 시간</translation>
    </message>
    <message>
        <source>flashbangs left</source>
        <translation>남은 섬광탄</translation>
    </message>
    <message>
        <source>shooters in sight</source>
        <translation>시야 안의 쏘는 적</translation>
    </message>
    <message>
        <source>shot blocked for</source>
        <translation>사선이 막힌 시간</translation>
    </message>
    <message>
        <source>suspects who have not given up</source>
        <translation>항복하지 않은 용의자</translation>
    </message>
    <message>
        <source>no armed suspect seen for</source>
        <translation>무장한 용의자가 안 보인 시간</translation>
    </message>
    <message>
        <source>something to aim at</source>
        <translation>겨눌 대상</translation>
    </message>
    <message>
        <source>reported before</source>
        <translation>이미 보고함</translation>
    </message>
    <message>
        <source>corridor is secure</source>
        <translation>복도를 확보함</translation>
    </message>
    <message>
        <source>corridor seen</source>
        <translation>본 복도 비율</translation>
    </message>
    <message>
        <source>armed suspects in it</source>
        <translation>그 안의 무장한 용의자</translation>
    </message>
    <message>
        <source>enemy in a secure corridor</source>
        <translation>확보한 복도 안의 적</translation>
    </message>
    <message>
        <source>looked down both arms for</source>
        <translation>양쪽 갈래를 본 시간</translation>
    </message>
    <message>
        <source>check ended beside the door by</source>
        <translation>확인을 마친 곳의 문 옆 거리</translation>
    </message>
    <message>
        <source>after limited penetration</source>
        <translation>리미티드 페네트레이션 직후</translation>
    </message>
    <message>
        <source>point ahead by</source>
        <translation>포인트맨이 앞선 거리</translation>
    </message>
    <message>
        <source>point past the door line by</source>
        <translation>포인트맨이 문선을 지난 거리</translation>
    </message>
    <message>
        <source>dealing with a suspect</source>
        <translation>용의자를 상대하는 중</translation>
    </message>
    <message>
        <source>floor seen</source>
        <translation>본 바닥 비율</translation>
    </message>
    <message>
        <source>target is shooting</source>
        <translation>대상이 사격 중</translation>
    </message>
    <message>
        <source>target is in sight</source>
        <translation>대상이 보임</translation>
    </message>
    <message>
        <source>people in the line</source>
        <translation>사선 위의 사람</translation>
    </message>
    <message>
        <source>closed door with a known handle</source>
        <translation>손잡이 쪽을 아는 닫힌 문</translation>
    </message>
    <message>
        <source>spot on that side</source>
        <translation>그쪽에 설 자리</translation>
    </message>
    <message>
        <source>order is urgent</source>
        <translation>긴급 명령</translation>
    </message>
    <message>
        <source>closed door near a corner</source>
        <translation>구석 가까이의 닫힌 문</translation>
    </message>
    <message>
        <source>corner from a closed door</source>
        <translation>구석과 닫힌 문의 거리</translation>
    </message>
    <message>
        <source>corner is behind furniture</source>
        <translation>구석이 가구 뒤에 있음</translation>
    </message>
    <message>
        <source>spot to hold short of it</source>
        <translation>가구 앞에 멈출 자리</translation>
    </message>
    <message>
        <source>closed door in view</source>
        <translation>보이는 닫힌 문</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>Everyone goes</source>
        <translation>전원 진입</translation>
    </message>
    <message>
        <source>Alone only if down</source>
        <translation>쓰러졌을 때만 단독</translation>
    </message>
    <message>
        <source>Stack alone</source>
        <translation>단독 스택업</translation>
    </message>
    <message>
        <source>Never rush</source>
        <translation>돌진 금지</translation>
    </message>
    <message>
        <source>Limited penetration</source>
        <translation>리미티드 페네트레이션</translation>
    </message>
    <message>
        <source>Slice the pie</source>
        <translation>파이 자르기</translation>
    </message>
    <message>
        <source>Suppress</source>
        <translation>제압</translation>
    </message>
    <message>
        <source>Call for surrender</source>
        <translation>항복 요구</translation>
    </message>
    <message>
        <source>This room only</source>
        <translation>이 방만</translation>
    </message>
    <message>
        <source>Buttonhook</source>
        <translation>버튼훅</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>동시 진입</translation>
    </message>
    <message>
        <source>The second waits</source>
        <translation>세컨드맨 대기</translation>
    </message>
    <message>
        <source>Weapon ready</source>
        <translation>사격 자세</translation>
    </message>
    <message>
        <source>Search and clear</source>
        <translation>수색과 클리어</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>보고</translation>
    </message>
    <message>
        <source>Arrest first</source>
        <translation>체포 우선</translation>
    </message>
    <message>
        <source>No blind fire</source>
        <translation>맹목 사격 금지</translation>
    </message>
    <message>
        <source>Clear line</source>
        <translation>사선 확보</translation>
    </message>
    <message>
        <source>Furniture handoff</source>
        <translation>구석 넘겨주기</translation>
    </message>
    <message>
        <source>Avoid an inner door</source>
        <translation>안쪽 문 피하기</translation>
    </message>
    <message>
        <source>Cover an inner door</source>
        <translation>안쪽 문 겨누기</translation>
    </message>
    <message>
        <source>Unsecure</source>
        <translation>확보 해제</translation>
    </message>
    <message>
        <source>Handle side</source>
        <translation>손잡이 쪽</translation>
    </message>
    <message>
        <source>Dynamic entry</source>
        <translation>다이내믹 진입</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>예 또는 아니요</translation>
    </message>
    <message>
        <source>members at the door</source>
        <translation>문 앞의 분대원</translation>
    </message>
    <message>
        <source>room to change places</source>
        <translation>자리를 바꿀 공간</translation>
    </message>
    <message>
        <source>members sent</source>
        <translation>보낸 분대원</translation>
    </message>
    <message>
        <source>members up</source>
        <translation>쓰러지지 않은 분대원</translation>
    </message>
    <message>
        <source>partner&apos;s way to its spot</source>
        <translation>팀원이 자리까지 갈 거리</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>무전</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>외침</translation>
    </message>
    <message>
        <source>Door opens</source>
        <translation>문 열림</translation>
    </message>
    <message>
        <source>Flashbang thrown</source>
        <translation>섬광탄 투척</translation>
    </message>
    <message>
        <source>Bang</source>
        <translation>폭발</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>사격</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>피격</translation>
    </message>
    <message>
        <source>Order done</source>
        <translation>명령 완료</translation>
    </message>
    <message>
        <source>Order blocked</source>
        <translation>명령 수행 불가</translation>
    </message>
    <message>
        <source>Violation</source>
        <translation>위반</translation>
    </message>
    <message>
        <source>Order replaced</source>
        <translation>명령 대체</translation>
    </message>
    <message>
        <source>Two bodies overlap</source>
        <translation>두 사람의 몸이 겹침</translation>
    </message>
    <message>
        <source>A body is inside a wall, a closed door or furniture</source>
        <translation>몸이 벽, 닫힌 문 또는 가구 안에 있음</translation>
    </message>
    <message>
        <source>The members cross in a doorway</source>
        <translation>분대원끼리 문간에서 엇갈림</translation>
    </message>
    <message>
        <source>A member enters without a check</source>
        <translation>확인 없이 진입함</translation>
    </message>
    <message>
        <source>A member idles in a doorway</source>
        <translation>분대원이 문간에 머묾</translation>
    </message>
    <message>
        <source>Somebody is seen through a closed door</source>
        <translation>닫힌 문 너머의 사람이 보임</translation>
    </message>
    <message>
        <source>A shot at somebody who is not shooting</source>
        <translation>쏘지 않는 사람에게 사격함</translation>
    </message>
    <message>
        <source>A shot at somebody out of sight</source>
        <translation>보이지 않는 사람에게 사격함</translation>
    </message>
    <message>
        <source>A shot with a teammate or a bystander in the line</source>
        <translation>사선에 팀원이나 주변 사람이 있는데 사격함</translation>
    </message>
    <message>
        <source>The squad makes no progress</source>
        <translation>분대가 더 나아가지 못함</translation>
    </message>
    <message>
        <source>A member goes to and fro</source>
        <translation>분대원이 제자리에서 오락가락함</translation>
    </message>
    <message>
        <source>is none of its choices</source>
        <translation>고를 수 있는 값이 아닙니다</translation>
    </message>
    <message>
        <source>the squad has no member called &quot;%1&quot;</source>
        <translation>분대에 이름이 &quot;%1&quot;인 분대원이 없습니다</translation>
    </message>
    <message>
        <source>a move needs a place to go to</source>
        <translation>이동 명령에는 갈 곳이 필요합니다</translation>
    </message>
    <message>
        <source>more orders than the limit of %1</source>
        <translation>명령이 한도인 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>실행 중</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>진행 불가</translation>
    </message>
    <message>
        <source>Squad down</source>
        <translation>분대 전멸</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>How the run ended.</source>
        <translation>실행이 어떻게 끝났는지 나타냅니다.</translation>
    </message>
    <message>
        <source>How often a monitor fired.</source>
        <translation>위반이 감지된 횟수입니다.</translation>
    </message>
    <message>
        <source>How many the squad still carries.</source>
        <translation>분대에 남은 개수입니다.</translation>
    </message>
    <message>
        <source>The length of the run.</source>
        <translation>실행의 길이입니다.</translation>
    </message>
    <message>
        <source>Rooms and corridors that were searched.</source>
        <translation>수색을 마친 방과 복도입니다.</translation>
    </message>
    <message>
        <source>Suspects in cuffs.</source>
        <translation>수갑을 채운 용의자입니다.</translation>
    </message>
    <message>
        <source>Suspects who were shot down.</source>
        <translation>총에 맞아 쓰러진 용의자입니다.</translation>
    </message>
    <message>
        <source>Suspects neither cuffed nor down.</source>
        <translation>체포되지도 쓰러지지도 않은 용의자입니다.</translation>
    </message>
    <message>
        <source>Civilians who were shot down.</source>
        <translation>총에 맞아 쓰러진 민간인입니다.</translation>
    </message>
    <message>
        <source>Members who are out of action.</source>
        <translation>행동할 수 없는 분대원입니다.</translation>
    </message>
    <message>
        <source>the run has reached the limit of one hour</source>
        <translation>실행이 한도인 한 시간에 이르렀습니다</translation>
    </message>
    <message>
        <source>name the model&apos;s file</source>
        <translation>모델의 파일을 지정하세요</translation>
    </message>
    <message>
        <source>It has no order.</source>
        <translation>받은 명령이 없습니다.</translation>
    </message>
    <message>
        <source>Its next order waits for its time, or for the other member.</source>
        <translation>다음 명령이 시작 시각이나 다른 분대원을 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>It is out of action.</source>
        <translation>행동할 수 없는 상태입니다.</translation>
    </message>
    <message>
        <source>It has stopped to shoot.</source>
        <translation>사격하려고 멈췄습니다.</translation>
    </message>
    <message>
        <source>It is cuffing a suspect.</source>
        <translation>용의자에게 수갑을 채우고 있습니다.</translation>
    </message>
    <message>
        <source>It is opening the door.</source>
        <translation>문을 열고 있습니다.</translation>
    </message>
    <message>
        <source>The two are getting past each other, a step at a time.</source>
        <translation>둘이 한 걸음씩 서로 비켜 가고 있습니다.</translation>
    </message>
    <message>
        <source>It lets the other member get to the door first.</source>
        <translation>다른 분대원이 먼저 문에 닿도록 양보하고 있습니다.</translation>
    </message>
    <message>
        <source>Somebody is in its way.</source>
        <translation>누군가 길을 막고 있습니다.</translation>
    </message>
    <message>
        <source>It is turning to its aim.</source>
        <translation>겨눌 쪽으로 몸을 돌리고 있습니다.</translation>
    </message>
    <message>
        <source>The result as JSON</source>
        <translation>결과 JSON</translation>
    </message>
    <message>
        <source>Hits as a table</source>
        <translation>히트 표</translation>
    </message>
    <message>
        <source>osu!mania beatmap</source>
        <translation>osu!mania 비트맵</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Picture of the constellation</source>
        <translation>별자리 그림</translation>
    </message>
    <message>
        <source>Trace as CSV</source>
        <translation>이동 기록 CSV</translation>
    </message>
    <message>
        <source>Events as CSV</source>
        <translation>이벤트 CSV</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 맵</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Tiled 맵 JSON</translation>
    </message>
    <message>
        <source>Doctrine parameters</source>
        <translation>교리 매개변수</translation>
    </message>
    <message>
        <source>Rule, code and test table</source>
        <translation>규칙, 코드, 테스트 표</translation>
    </message>
    <message>
        <source>Level for the runtime</source>
        <translation>런타임용 레벨</translation>
    </message>
    <message>
        <source>Level for an engine, with ink UVs</source>
        <translation>엔진용 레벨, 잉크 UV 포함</translation>
    </message>
    <message>
        <source>Level with the ink baked in</source>
        <translation>잉크를 구워 넣은 레벨</translation>
    </message>
    <message>
        <source>Coverage after each bomb</source>
        <translation>폭탄마다의 점유율</translation>
    </message>
    <message>
        <source>Ink masks of all surfaces</source>
        <translation>모든 표면의 잉크 마스크</translation>
    </message>
    <message>
        <source>Sprite sheet of seeds</source>
        <translation>시드별 스프라이트 시트</translation>
    </message>
    <message>
        <source>Normal maps of the sprite sheet</source>
        <translation>스프라이트 시트의 노멀 맵</translation>
    </message>
    <message>
        <source>a %1 document has no export format &quot;%2&quot;; it has: %3</source>
        <translation>%1 문서에는 &quot;%2&quot; 내보내기 형식이 없습니다. 쓸 수 있는 형식: %3</translation>
    </message>
    <message>
        <source>this is the document itself; export to another file</source>
        <translation>문서 자신의 파일입니다. 다른 파일로 내보내세요</translation>
    </message>
    <message>
        <source>the document uses this file as %1; export to another file</source>
        <translation>문서의 %1 항목이 이 파일을 쓰고 있습니다. 다른 파일로 내보내세요</translation>
    </message>
    <message>
        <source>cannot import this type of file; the name must end in one of: %1</source>
        <translation>가져올 수 없는 종류의 파일입니다. 이름이 다음 중 하나로 끝나야 합니다: %1</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>osu! beatmaps</source>
        <translation>osu! 비트맵</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled 맵</translation>
    </message>
    <message>
        <source>Moving AI grids</source>
        <translation>Moving AI 격자</translation>
    </message>
    <message>
        <source>3D models</source>
        <translation>3D 모델</translation>
    </message>
    <message>
        <source>%1 is not there. Has it been moved or renamed?</source>
        <translation>%1 파일이 없습니다. 옮기거나 이름을 바꾸셨나요?</translation>
    </message>
    <message>
        <source>expected the lines type, height, width and map that start a Moving AI grid</source>
        <translation>Moving AI 격자는 type, height, width, map 줄로 시작해야 합니다</translation>
    </message>
    <message>
        <source>the %1 must be a whole number from 1 to the limit of %2</source>
        <translation>%L1 값은 1부터 한도인 %2까지의 정수여야 합니다</translation>
    </message>
    <message>
        <source>the width and the height must come before the map</source>
        <translation>너비와 높이가 맵보다 먼저 나와야 합니다</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, but the grid is %3 wide and %4 high</source>
        <translation>%1행은 %2칸인데 격자는 너비 %3, 높이 %4입니다</translation>
    </message>
    <message>
        <source>column %1 holds none of the letters %2</source>
        <translation>%1열의 글자가 다음 중 어느 것도 아닙니다: %2</translation>
    </message>
    <message>
        <source>the file ends after %1 of its %2 rows</source>
        <translation>%2행 중 %1행에서 파일이 끝납니다</translation>
    </message>
    <message>
        <source>Read %1 x %2 tiles. A grid has no doors; paint them into the gaps of its walls.</source>
        <translation>%1 x %2칸을 읽었습니다. 격자에는 문이 없으니 벽의 틈에 직접 칠하세요.</translation>
    </message>
    <message>
        <source>The map has no squad, so one was put at [%1, %2].</source>
        <translation>맵에 분대가 없어 [%1, %2]에 놓았습니다.</translation>
    </message>
    <message>
        <source>unknown compression &quot;%1&quot;; zlib, gzip and zstd are read</source>
        <translation>알 수 없는 압축 방식(&quot;%1&quot;)입니다. zlib, gzip, zstd를 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>its %1 data is damaged, or holds more tiles than its size</source>
        <translation>%1 데이터가 손상되었거나 크기보다 많은 타일을 담고 있습니다</translation>
    </message>
    <message>
        <source>value %1 of its data is no tile number</source>
        <translation>데이터의 %1번째 값이 타일 번호가 아닙니다</translation>
    </message>
    <message>
        <source>unknown encoding &quot;%1&quot;; csv and base64 are read</source>
        <translation>알 수 없는 인코딩(&quot;%1&quot;)입니다. csv와 base64를 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>its data is not Base64</source>
        <translation>데이터가 Base64가 아닙니다</translation>
    </message>
    <message>
        <source>its data holds %1 tiles, but its size needs %2</source>
        <translation>데이터의 타일은 %1개인데 크기에 맞으려면 %2개여야 합니다</translation>
    </message>
    <message>
        <source>it is empty, and a Tiled map needs at least one tile</source>
        <translation>비어 있습니다. Tiled 맵에는 타일이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>Playbench</source>
        <translation>Playbench</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>평면도</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>this is a Tiled %1, not a map</source>
        <translation>맵이 아니라 Tiled %L1 파일입니다</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>Tiled 맵이 아닙니다</translation>
    </message>
    <message>
        <source>the map is %1; only an orthogonal map can become a floor plan</source>
        <translation>%1 맵입니다. 직교(orthogonal) 맵만 평면도로 만들 수 있습니다</translation>
    </message>
    <message>
        <source>the width and the height of a tile must be at least 1</source>
        <translation>타일의 너비와 높이는 1 이상이어야 합니다</translation>
    </message>
    <message>
        <source>its width and height must be whole numbers from 1</source>
        <translation>너비와 높이는 1 이상의 정수여야 합니다</translation>
    </message>
    <message>
        <source>%1 x %2 tiles are above the limit of %3 x %4</source>
        <translation>%1 x %2칸은 한도인 %3 x %4칸을 넘습니다</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 항목이 없습니다</translation>
    </message>
    <message>
        <source>cannot read the %1 &quot;%2&quot;: %3</source>
        <translation>%L1 &quot;%2&quot; 파일을 읽을 수 없습니다: %L3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no %2</source>
        <translation>&quot;%1&quot; 파일은 %L2 파일이 아닙니다</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>레이어 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>its position is no number, or out of range</source>
        <translation>위치가 숫자가 아니거나 범위를 벗어났습니다</translation>
    </message>
    <message>
        <source>object %1: its position or size is no number, or out of range</source>
        <translation>오브젝트 %1: 위치나 크기가 숫자가 아니거나 범위를 벗어났습니다</translation>
    </message>
    <message>
        <source>more parts than the limit of %1</source>
        <translation>요소가 한도인 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>broken XML: %1</source>
        <translation>XML이 깨졌습니다: %1</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>객체가 필요합니다</translation>
    </message>
    <message>
        <source>a layer&apos;s data holds something that is no tile number</source>
        <translation>레이어 데이터에 타일 번호가 아닌 값이 있습니다</translation>
    </message>
    <message>
        <source>its contents span %1 x %2 tiles, which is above the limit of %3 x %4</source>
        <translation>내용이 %1 x %2칸에 걸쳐 있어 한도인 %3 x %4칸을 넘습니다</translation>
    </message>
    <message>
        <source>its objects are too many and too large to turn into tiles</source>
        <translation>오브젝트가 너무 많고 커서 타일로 바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>Objects left out, as they are no wall, door, furniture or person: %1.</source>
        <translation>벽, 문, 가구, 사람이 아니어서 뺀 오브젝트: %1.</translation>
    </message>
    <message>
        <source>People left out, as they are off the map or past the limits of %1 members and %2 actors: %3.</source>
        <translation>맵 밖에 있거나 한도(분대원 %1명, 인물 %2명)를 넘어서 뺀 사람: %3.</translation>
    </message>
    <message>
        <source>Object &quot;%1&quot; keeps a default. %2.</source>
        <translation>오브젝트 &quot;%1&quot;에는 기본값을 그대로 두었습니다. %L2.</translation>
    </message>
    <message>
        <source>Cells without a tile became %1.</source>
        <translation>타일이 없는 칸은 %L1으로 채웠습니다.</translation>
    </message>
    <message>
        <source>No layer, class or tile is listed as wall. Name them in source.walls, or under Map Source in the CQB menu.</source>
        <translation>벽으로 지정된 레이어, 클래스, 타일이 없습니다. source.walls나 CQB 메뉴의 맵 원본에서 지정하세요.</translation>
    </message>
    <message>
        <source>no layer</source>
        <translation>레이어 없음</translation>
    </message>
    <message>
        <source>The lab that made this report.</source>
        <translation>이 보고서를 만든 실험실입니다.</translation>
    </message>
    <message>
        <source>Simulation version</source>
        <translation>시뮬레이션 버전</translation>
    </message>
    <message>
        <source>Equal versions give equal results.</source>
        <translation>버전이 같으면 결과도 같습니다.</translation>
    </message>
    <message>
        <source>The playhead&apos;s.</source>
        <translation>재생 위치의 시각입니다.</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>해시</translation>
    </message>
    <message>
        <source>Of the run at that time.</source>
        <translation>그 시각의 실행 해시입니다.</translation>
    </message>
    <message>
        <source>What the reporter saw.</source>
        <translation>보고한 사람이 본 내용입니다.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>화면 사진</translation>
    </message>
    <message>
        <source>The name of a picture beside the report.</source>
        <translation>보고서 옆에 있는 그림의 이름입니다.</translation>
    </message>
    <message>
        <source>this is no report: it lacks a hash or a document</source>
        <translation>보고서가 아닙니다. 해시나 문서가 없습니다</translation>
    </message>
    <message>
        <source>The report was made with simulation version %1, but this is version %2; the run %3.</source>
        <translation>보고서의 시뮬레이션 버전은 %1인데 이 프로그램은 %2입니다. 실행 결과는 %L3.</translation>
    </message>
    <message>
        <source>is the same</source>
        <translation>같습니다</translation>
    </message>
    <message>
        <source>The replay&apos;s hash is %1, but the report&apos;s is %2. Has its document, or a file that it uses, been changed?</source>
        <translation>재현한 해시는 %1인데 보고서의 해시는 %2입니다. 문서나 문서가 쓰는 파일이 바뀌었나요?</translation>
    </message>
    <message>
        <source>the level has no surface to export</source>
        <translation>레벨에 내보낼 표면이 없습니다</translation>
    </message>
    <message>
        <source>cannot make the GLB</source>
        <translation>GLB를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>표면</translation>
    </message>
    <message>
        <source>the model has more than the limit of 2,000,000 triangles</source>
        <translation>모델의 삼각형이 한도인 2,000,000개보다 많습니다</translation>
    </message>
    <message>
        <source>a corner of &quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot;의 꼭짓점 하나가 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>the model has no triangles</source>
        <translation>모델에 삼각형이 없습니다</translation>
    </message>
    <message>
        <source>It has %1 triangles and an area of %2 in its own units.</source>
        <translation>삼각형은 %1개이고 넓이는 모델 단위로 %2입니다.</translation>
    </message>
    <message>
        <source>At a scale of %1 it measures %2 x %3 x %4 m.</source>
        <translation>배율 %1에서 크기는 %2 x %3 x %4 m입니다.</translation>
    </message>
    <message>
        <source>These textures are missing, or not PNG or JPEG, so exports leave them out: %1.</source>
        <translation>다음 텍스처는 없거나 PNG, JPEG가 아니어서 내보낼 때 빠집니다: %1.</translation>
    </message>
    <message>
        <source>the model&apos;s triangles have no area</source>
        <translation>모델의 삼각형에 넓이가 없습니다</translation>
    </message>
    <message>
        <source>It is over 5 km from the origin, and bombs reach only 10 km; move it in your modeller.</source>
        <translation>원점에서 5 km 넘게 떨어져 있는데 폭탄은 10 km까지만 닿습니다. 모델링 도구에서 옮기세요.</translation>
    </message>
    <message>
        <source>at this density the picture has more than the limit of 2^29 pixels</source>
        <translation>이 밀도에서는 그림이 한도인 2^29픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>건물 %1</translation>
    </message>
    <message>
        <source>Shrunk to this: %1 at %2 s.</source>
        <translation>줄인 결과: %2초에 %1.</translation>
    </message>
    <message>
        <source>the song is too short to find its tempo; that takes 3 seconds</source>
        <translation>곡이 너무 짧아 템포를 찾을 수 없습니다. 3초는 되어야 합니다</translation>
    </message>
    <message>
        <source>no beat was found in the song</source>
        <translation>곡에서 박을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>the first hit is %1 s before the start of the song, which this format cannot hold</source>
        <translation>첫 히트가 곡의 시작보다 %1초 빨라서 이 형식에 담을 수 없습니다</translation>
    </message>
    <message>
        <source>the byte %1 at tick %2 starts no event</source>
        <translation>%2틱의 바이트(%1)로 시작하는 이벤트는 없습니다</translation>
    </message>
    <message>
        <source>it ends in the middle of an event</source>
        <translation>이벤트 도중에 끝납니다</translation>
    </message>
    <message>
        <source>this is not a MIDI file: it does not start with MThd</source>
        <translation>MIDI 파일이 아닙니다. MThd로 시작하지 않습니다</translation>
    </message>
    <message>
        <source>the header is cut short or damaged</source>
        <translation>헤더가 잘렸거나 손상되었습니다</translation>
    </message>
    <message>
        <source>the file is cut short in track %1 of %2</source>
        <translation>트랙 %2개 중 %1번째에서 파일이 잘렸습니다</translation>
    </message>
    <message>
        <source>track %1: %2</source>
        <translation>트랙 %1: %L2</translation>
    </message>
    <message>
        <source>A track has one metre of whole beats, so every bar has %1.</source>
        <translation>트랙의 박자표는 정수 박 하나뿐이어서 모든 마디를 %1박으로 했습니다.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>expected a timing point: a time, then a beat length above 0</source>
        <translation>타이밍 포인트가 필요합니다. 시각과 0보다 큰 박 길이를 적어야 합니다</translation>
    </message>
    <message>
        <source>expected a hit object: x, y, time, type and hit sound. Is the file cut short?</source>
        <translation>히트 오브젝트(x, y, 시각, 종류, 히트 사운드)가 필요합니다. 파일이 잘렸나요?</translation>
    </message>
    <message>
        <source>expected the time at which this hold ends. Is the file cut short?</source>
        <translation>이 홀드가 끝나는 시각이 필요합니다. 파일이 잘렸나요?</translation>
    </message>
    <message>
        <source>this is not UTF-8 text, as an osu! beatmap is</source>
        <translation>osu! 비트맵은 UTF-8 텍스트여야 합니다</translation>
    </message>
    <message>
        <source>Left out %1: %2</source>
        <translation>%1 파일은 뺐습니다: %L2</translation>
    </message>
    <message>
        <source>It has no timing point, so the tempo is 120 BPM.</source>
        <translation>타이밍 포인트가 없어 템포를 120 BPM으로 했습니다.</translation>
    </message>
    <message>
        <source>the song is longer than the limit of one hour</source>
        <translation>곡이 한도인 한 시간보다 깁니다</translation>
    </message>
    <message>
        <source>the song is not there. Has it been moved or renamed?</source>
        <translation>곡 파일이 없습니다. 옮기거나 이름을 바꾸셨나요?</translation>
    </message>
    <message>
        <source>cannot be read as WAV, FLAC, Ogg or MP3: it is damaged, cut short or something else</source>
        <translation>WAV, FLAC, Ogg, MP3로 읽을 수 없습니다. 손상되었거나 잘렸거나 다른 형식입니다</translation>
    </message>
    <message>
        <source>its sample rate of %1 Hz is outside %2 to %3 Hz</source>
        <translation>샘플 레이트 %1 Hz가 %2~%3 Hz 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>the file is cut short: it breaks off after %1 s</source>
        <translation>파일이 잘렸습니다. %1초에서 끊깁니다</translation>
    </message>
    <message>
        <source>the file holds no sound</source>
        <translation>파일에 소리가 없습니다</translation>
    </message>
    <message>
        <source>Found %1 BPM with the first downbeat at %2 s, and put %3 on the strongest onsets.</source>
        <translation>템포는 %1 BPM, 첫 강박은 %2초입니다. 소리가 가장 뚜렷이 시작하는 곳에 %L3를 놓았습니다.</translation>
    </message>
    <message>
        <source>Parts of the song stray from that tempo, and may need tempo changes.</source>
        <translation>곡의 일부가 그 템포에서 벗어나므로 템포 변화가 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>The file may be cut short: it ends after %1 s, sooner than it says.</source>
        <translation>파일이 잘렸을 수 있습니다. 적힌 길이보다 이른 %1초에 끝납니다.</translation>
    </message>
    <message>
        <source>Moved %1 onto half beats, by %2 ms at most.</source>
        <translation>%L1를 최대 %2 ms 옮겨 반 박에 맞췄습니다.</translation>
    </message>
    <message>
        <source>the file has no notes</source>
        <translation>파일에 노트가 없습니다</translation>
    </message>
    <message>
        <source>the file has more than the limit of 100,000 tempo changes</source>
        <translation>파일의 템포 변화가 한도인 100,000개보다 많습니다</translation>
    </message>
    <message>
        <source>the file has a time past the limit of 1,000,000 seconds</source>
        <translation>파일에 한도인 1,000,000초를 넘는 시각이 있습니다</translation>
    </message>
    <message>
        <source>Read %1 and made %2.</source>
        <translation>%L1를 읽어 %L2를 만들었습니다.</translation>
    </message>
    <message>
        <source>the track lasts %1 s, and the limit for audio is one hour and 4 GiB</source>
        <translation>트랙이 %1초인데 오디오의 한도는 한 시간, 4 GiB입니다</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>Lobe</source>
        <translation>돌기</translation>
    </message>
    <message>
        <source>Finger</source>
        <translation>손가락</translation>
    </message>
    <message>
        <source>Droplet</source>
        <translation>방울</translation>
    </message>
    <message>
        <source>The level has no surface to paint.</source>
        <translation>레벨에 칠할 표면이 없습니다.</translation>
    </message>
    <message>
        <source>It is outside the room or inside another object, so it takes no ink.</source>
        <translation>방 밖이나 다른 오브젝트 안에 있어서 잉크가 묻지 않습니다.</translation>
    </message>
    <message>
        <source>The bomb is far from any surface; it bursts on the nearest.</source>
        <translation>폭탄이 어느 표면에서도 멀어서 가장 가까운 표면에서 터집니다.</translation>
    </message>
    <message>
        <source>No face can take this bomb, so it paints nothing.</source>
        <translation>이 폭탄을 받을 면이 없어 아무것도 칠하지 않습니다.</translation>
    </message>
    <message>
        <source>The burst wraps around too many edges and was cut short; use a smaller radius.</source>
        <translation>폭발이 너무 많은 모서리를 넘어 도중에 잘렸습니다. 반지름을 줄이세요.</translation>
    </message>
    <message>
        <source>An earlier bomb has the id %1, so this one is ignored.</source>
        <translation>ID가 %1인 폭탄이 앞에 있어 이 폭탄은 무시합니다.</translation>
    </message>
    <message>
        <source>radii</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작 위치</translation>
    </message>
    <message>
        <source>The corner with the lowest x, y and z.</source>
        <translation>x, y, z가 가장 작은 꼭짓점입니다.</translation>
    </message>
    <message>
        <source>The corner with the highest x, y and z.</source>
        <translation>x, y, z가 가장 큰 꼭짓점입니다.</translation>
    </message>
    <message>
        <source>must be at least 0.001 m above min in x, y and z</source>
        <translation>x, y, z 모두 min보다 0.001 m 이상 커야 합니다</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>The sphere&apos;s centre. Sink it into the floor for a dome.</source>
        <translation>구의 중심입니다. 바닥에 묻으면 돔이 됩니다.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>The sphere&apos;s radius.</source>
        <translation>구의 반지름입니다.</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>정밀도</translation>
    </message>
    <message>
        <source>Level 0 has 20 triangles, and each level four times as many.</source>
        <translation>0단계는 삼각형 20개이고, 단계마다 네 배가 됩니다.</translation>
    </message>
    <message>
        <source>The model&apos;s file, relative to the document.</source>
        <translation>모델 파일의 경로이며 문서 위치가 기준입니다.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Where the model&apos;s origin goes.</source>
        <translation>모델의 원점을 놓을 곳입니다.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Metres for each unit of the model.</source>
        <translation>모델의 한 단위가 몇 미터인지 정합니다.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>About the upright axis, counter-clockwise from above.</source>
        <translation>수직축을 중심으로, 위에서 보아 반시계 방향입니다.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>An index into the document&apos;s own models, in place of a file.</source>
        <translation>파일 대신 쓸, 문서에 든 모델의 번호입니다.</translation>
    </message>
    <message>
        <source>Names its node in a GLB export.</source>
        <translation>GLB로 내보낼 때의 노드 이름입니다.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>꼭짓점</translation>
    </message>
    <message>
        <source>Points, in the model&apos;s own units.</source>
        <translation>모델 단위로 적은 점입니다.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>꼭짓점</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>Three corners each, counter-clockwise from the front.</source>
        <translation>꼭짓점 세 개씩이며, 앞에서 보아 반시계 방향입니다.</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>When it bursts. Bombs apply in order of time, then of id.</source>
        <translation>터지는 시각입니다. 폭탄은 시각 순으로, 같으면 ID 순으로 적용됩니다.</translation>
    </message>
    <message>
        <source>It bursts at the nearest point of a surface.</source>
        <translation>여기서 가장 가까운 표면에서 터집니다.</translation>
    </message>
    <message>
        <source>Face normal</source>
        <translation>면 법선</translation>
    </message>
    <message>
        <source>If set, only faces that look this way can take the burst.</source>
        <translation>지정하면 이 방향을 향한 면에서만 터집니다.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Whose ink it holds, from 0 to 3.</source>
        <translation>잉크의 팀이며 0부터 3까지입니다.</translation>
    </message>
    <message>
        <source>The size of the burst; with randomness off, the circle&apos;s radius.</source>
        <translation>폭발의 크기입니다. 난수를 끄면 원의 반지름이 됩니다.</translation>
    </message>
    <message>
        <source>Decides the stain. If unset, it comes from the document&apos;s seed and the id.</source>
        <translation>얼룩을 정합니다. 비워 두면 문서의 시드와 ID로 만듭니다.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Names the event; a second bomb with the same id is ignored. If unset, its index.</source>
        <translation>이벤트를 구별합니다. ID가 같은 두 번째 폭탄은 무시합니다. 비워 두면 순번을 씁니다.</translation>
    </message>
    <message>
        <source>Surface walk</source>
        <translation>표면 걷기</translation>
    </message>
    <message>
        <source>Straight ray</source>
        <translation>곧은 광선</translation>
    </message>
    <message>
        <source>All surfaces</source>
        <translation>모든 표면</translation>
    </message>
    <message>
        <source>Facing up</source>
        <translation>위를 향한 면</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>돌기</translation>
    </message>
    <message>
        <source>Overlapping stamps break the core&apos;s outline into lobes.</source>
        <translation>도장을 겹쳐 찍어 중심의 테두리를 여러 돌기로 나눕니다.</translation>
    </message>
    <message>
        <source>Fingers</source>
        <translation>손가락</translation>
    </message>
    <message>
        <source>Streaks run out from the lobes, and fork, merge or break.</source>
        <translation>돌기에서 줄기가 뻗어 나가 갈라지거나 합쳐지거나 끊깁니다.</translation>
    </message>
    <message>
        <source>Droplets</source>
        <translation>방울</translation>
    </message>
    <message>
        <source>Drops land around the stain, smaller the farther they fly.</source>
        <translation>얼룩 둘레에 방울이 떨어지며, 멀리 날수록 작아집니다.</translation>
    </message>
    <message>
        <source>Ellipses</source>
        <translation>타원</translation>
    </message>
    <message>
        <source>Droplets land at a slant: long, with a tail pointing away.</source>
        <translation>방울이 비스듬히 떨어져 길쭉해지고, 꼬리가 바깥을 향합니다.</translation>
    </message>
    <message>
        <source>Dried rim</source>
        <translation>마른 테두리</translation>
    </message>
    <message>
        <source>Ink is drawn darker at its edge. It changes no score.</source>
        <translation>잉크의 가장자리를 진하게 그립니다. 점수에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Core radius</source>
        <translation>중심 반지름</translation>
    </message>
    <message>
        <source>The size of the pool in the middle.</source>
        <translation>가운데 고인 부분의 크기입니다.</translation>
    </message>
    <message>
        <source>How many lobes a burst has, give or take a fifth.</source>
        <translation>폭발 하나의 돌기 수이며 5분의 1쯤 오르내립니다.</translation>
    </message>
    <message>
        <source>Lobe size</source>
        <translation>돌기 크기</translation>
    </message>
    <message>
        <source>Half the width of an average lobe.</source>
        <translation>평균적인 돌기 너비의 절반입니다.</translation>
    </message>
    <message>
        <source>Finger chance</source>
        <translation>손가락 확률</translation>
    </message>
    <message>
        <source>The chance that a lobe grows a finger.</source>
        <translation>돌기에서 손가락이 뻗을 확률입니다.</translation>
    </message>
    <message>
        <source>Finger length</source>
        <translation>손가락 길이</translation>
    </message>
    <message>
        <source>How far a long finger runs past its lobe.</source>
        <translation>긴 손가락이 돌기 밖으로 뻗는 거리입니다.</translation>
    </message>
    <message>
        <source>Finger width</source>
        <translation>손가락 너비</translation>
    </message>
    <message>
        <source>The width of a finger at its neck.</source>
        <translation>손가락의 잘록한 곳의 너비입니다.</translation>
    </message>
    <message>
        <source>Fork chance</source>
        <translation>갈라질 확률</translation>
    </message>
    <message>
        <source>The chance that a finger forks at its tip.</source>
        <translation>손가락 끝이 갈라질 확률입니다.</translation>
    </message>
    <message>
        <source>Merge chance</source>
        <translation>합쳐질 확률</translation>
    </message>
    <message>
        <source>The chance that a finger joins its neighbour.</source>
        <translation>손가락이 이웃과 합쳐질 확률입니다.</translation>
    </message>
    <message>
        <source>Break chance</source>
        <translation>끊길 확률</translation>
    </message>
    <message>
        <source>The chance that a tip breaks off as a droplet.</source>
        <translation>끝이 끊겨 방울이 될 확률입니다.</translation>
    </message>
    <message>
        <source>How many droplets fly, besides broken tips.</source>
        <translation>끊긴 끝을 빼고 날아가는 방울의 수입니다.</translation>
    </message>
    <message>
        <source>Droplet reach</source>
        <translation>방울 거리</translation>
    </message>
    <message>
        <source>The farthest that a droplet flies.</source>
        <translation>방울이 날아가는 가장 먼 거리입니다.</translation>
    </message>
    <message>
        <source>Droplet size</source>
        <translation>방울 크기</translation>
    </message>
    <message>
        <source>A droplet&apos;s width one radius away. It falls as 1 / sqrt(distance).</source>
        <translation>반지름만큼 떨어진 방울의 너비입니다. 1 / sqrt(거리)에 비례해 줄어듭니다.</translation>
    </message>
    <message>
        <source>Size scatter</source>
        <translation>크기 편차</translation>
    </message>
    <message>
        <source>The largest share by which a width leaves that law.</source>
        <translation>너비가 그 법칙에서 벗어날 수 있는 최대 비율입니다.</translation>
    </message>
    <message>
        <source>Near impact</source>
        <translation>가까운 충돌각</translation>
    </message>
    <message>
        <source>How steeply the nearest droplets land.</source>
        <translation>가장 가까운 방울이 떨어지는 각도입니다.</translation>
    </message>
    <message>
        <source>Far impact</source>
        <translation>먼 충돌각</translation>
    </message>
    <message>
        <source>How steeply the farthest droplets land.</source>
        <translation>가장 먼 방울이 떨어지는 각도입니다.</translation>
    </message>
    <message>
        <source>Tail length</source>
        <translation>꼬리 길이</translation>
    </message>
    <message>
        <source>A tail&apos;s length, as a share of length minus width.</source>
        <translation>길이에서 너비를 뺀 값에 대한 꼬리 길이의 비율입니다.</translation>
    </message>
    <message>
        <source>Chart angle</source>
        <translation>차트 각도</translation>
    </message>
    <message>
        <source>How far a triangle may tilt from the plane of its chart.</source>
        <translation>삼각형이 차트 평면에서 기울 수 있는 각도입니다.</translation>
    </message>
    <message>
        <source>Crease angle</source>
        <translation>접힘 각도</translation>
    </message>
    <message>
        <source>A sharper bend is an edge; a gentler one is part of a curve.</source>
        <translation>이보다 급하게 꺾이면 모서리, 완만하면 곡면의 일부입니다.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열 수</translation>
    </message>
    <message>
        <source>Sprites across. Their seeds count up from the document&apos;s.</source>
        <translation>가로로 놓는 스프라이트 수입니다. 시드는 문서의 시드부터 하나씩 올라갑니다.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행 수</translation>
    </message>
    <message>
        <source>Sprites down.</source>
        <translation>세로로 놓는 스프라이트 수입니다.</translation>
    </message>
    <message>
        <source>Sprite size</source>
        <translation>스프라이트 크기</translation>
    </message>
    <message>
        <source>The side of one sprite.</source>
        <translation>스프라이트 한 변의 길이입니다.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>방</translation>
    </message>
    <message>
        <source>The floor&apos;s width, the walls&apos; height and the floor&apos;s depth; null for no room.</source>
        <translation>바닥의 너비, 벽의 높이, 바닥의 깊이입니다. null이면 방이 없습니다.</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>아레나</translation>
    </message>
    <message>
        <source>Ink density</source>
        <translation>잉크 밀도</translation>
    </message>
    <message>
        <source>How many texels of ink span one metre.</source>
        <translation>1미터에 들어가는 잉크 텍셀의 수입니다.</translation>
    </message>
    <message>
        <source>texels/m</source>
        <translation>텍셀/m</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Boxes take ink on their top and four sides.</source>
        <translation>상자는 윗면과 네 옆면에 잉크가 묻습니다.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>구</translation>
    </message>
    <message>
        <source>Spheres made of triangles.</source>
        <translation>삼각형으로 만든 구입니다.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>구</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>메시</translation>
    </message>
    <message>
        <source>Models from files.</source>
        <translation>파일에서 읽은 모델입니다.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>메시</translation>
    </message>
    <message>
        <source>Randomness</source>
        <translation>난수</translation>
    </message>
    <message>
        <source>When off, every bomb paints one perfect circle.</source>
        <translation>끄면 모든 폭탄이 완벽한 원 하나를 칠합니다.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>찍는 방식</translation>
    </message>
    <message>
        <source>Stamps walk along the surface, or fly on a straight ray for comparison.</source>
        <translation>도장이 표면을 따라 걷습니다. 비교용으로 곧은 광선을 따라 날릴 수도 있습니다.</translation>
    </message>
    <message>
        <source>Ray height</source>
        <translation>광선 높이</translation>
    </message>
    <message>
        <source>How far above the surface straight rays start.</source>
        <translation>곧은 광선이 표면 위에서 출발하는 높이입니다.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>점수 대상</translation>
    </message>
    <message>
        <source>Which surfaces count. Those facing up are within 45° of level.</source>
        <translation>점수에 넣을 표면입니다. 위를 향한 면은 수평에서 45° 이내인 면입니다.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Equal area</source>
        <translation>넓이 맞춤</translation>
    </message>
    <message>
        <source>Scales each burst to cover the area of its radius&apos;s circle on open floor, whatever its seed.</source>
        <translation>시드와 상관없이, 빈 바닥에서 반지름의 원과 같은 넓이를 칠하도록 폭발의 크기를 맞춥니다.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>구성 요소</translation>
    </message>
    <message>
        <source>The parts of a burst, each of which can be turned off.</source>
        <translation>폭발을 이루는 부분이며 하나씩 끌 수 있습니다.</translation>
    </message>
    <message>
        <source>Burst shape</source>
        <translation>폭발 모양</translation>
    </message>
    <message>
        <source>The proportions of a burst.</source>
        <translation>폭발의 비율입니다.</translation>
    </message>
    <message>
        <source>Charting</source>
        <translation>차트 나누기</translation>
    </message>
    <message>
        <source>How curved surfaces are divided into flat charts.</source>
        <translation>곡면을 평평한 차트로 나누는 방법입니다.</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>스프라이트 시트</translation>
    </message>
    <message>
        <source>The layout of the sprite and normal map exports.</source>
        <translation>스프라이트와 노멀 맵을 내보낼 때의 배치입니다.</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>폭탄</translation>
    </message>
    <message>
        <source>The ink bombs, in any order.</source>
        <translation>잉크 폭탄이며 순서는 상관없습니다.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>폭탄</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Triangles for meshes that have no file.</source>
        <translation>파일이 없는 메시가 쓰는 삼각형입니다.</translation>
    </message>
    <message>
        <source>the level&apos;s objects overlap in more places than the limit allows; remove or merge some of them</source>
        <translation>레벨의 오브젝트가 겹치는 곳이 한도보다 많습니다. 일부를 지우거나 합치세요</translation>
    </message>
    <message>
        <source>at this density the level has more than the limit of 2^30 texels</source>
        <translation>이 밀도에서는 레벨이 한도인 2^30텍셀을 넘습니다</translation>
    </message>
    <message>
        <source>the level&apos;s ink needs more than the limit of 2^19 pages of 64 x 64 texels</source>
        <translation>레벨의 잉크가 한도인 64 x 64텍셀 페이지 2^19장을 넘습니다</translation>
    </message>
    <message>
        <source>a triangle names a corner that the model does not have</source>
        <translation>삼각형이 모델에 없는 꼭짓점을 가리킵니다</translation>
    </message>
    <message>
        <source>a corner is not within 1,000,000 m of the origin</source>
        <translation>꼭짓점이 원점에서 1,000,000 m 넘게 떨어져 있습니다</translation>
    </message>
    <message>
        <source>the level has more than the limit of 2,000,000 triangles</source>
        <translation>레벨의 삼각형이 한도인 2,000,000개보다 많습니다</translation>
    </message>
    <message>
        <source>must be an index into models, and cannot go with a file</source>
        <translation>models의 번호여야 하며 파일과 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the model %1 is not loaded; a game needs the level export</source>
        <translation>%1 모델을 읽지 않았습니다. 게임에는 레벨 내보내기가 필요합니다</translation>
    </message>
    <message>
        <source>the match already has the limit of 1,000,000 bombs</source>
        <translation>대전의 폭탄이 이미 한도인 1,000,000개입니다</translation>
    </message>
    <message>
        <source>Splat</source>
        <translation>스플랫</translation>
    </message>
    <message>
        <source>Paintable area</source>
        <translation>칠할 수 있는 넓이</translation>
    </message>
    <message>
        <source>All surface that is not hidden.</source>
        <translation>가려지지 않은 모든 표면입니다.</translation>
    </message>
    <message>
        <source>Scored area</source>
        <translation>점수 넓이</translation>
    </message>
    <message>
        <source>The part of it that counts for the score.</source>
        <translation>그중 점수에 들어가는 부분입니다.</translation>
    </message>
    <message>
        <source>Team area</source>
        <translation>팀 넓이</translation>
    </message>
    <message>
        <source>The scored area that each team&apos;s ink covers.</source>
        <translation>점수 넓이 가운데 각 팀의 잉크가 덮은 넓이입니다.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>점유율</translation>
    </message>
    <message>
        <source>Each team&apos;s part of the scored area.</source>
        <translation>점수 넓이에서 각 팀이 차지한 비율입니다.</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>폭발</translation>
    </message>
    <message>
        <source>How many bombs have burst.</source>
        <translation>터진 폭탄의 수입니다.</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>풍선</translation>
    </message>
    <message>
        <source>Paintball</source>
        <translation>페인트볼</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>양동이</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>안개</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>퍼펙트</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>그레이트</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>굿</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>미스</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>작게</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>중간</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>크게</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>분열</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>블랙홀</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>누름</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>뗌</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>회전량</translation>
    </message>
    <message>
        <source>Pins the angle that the satellite travels, even if that forces a clash.</source>
        <translation>위성이 도는 각도를 지정합니다. 그 때문에 별이 겹쳐도 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Rest after</source>
        <translation>뒤의 쉼</translation>
    </message>
    <message>
        <source>How long the satellite coasts to the next star.</source>
        <translation>위성이 다음 별까지 날아가는 시간입니다.</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>박</translation>
    </message>
    <message>
        <source>How long this star is held if it is a black hole, in place of `holdBeats`.</source>
        <translation>이 별이 블랙홀일 때 `holdBeats` 대신 쓸, 누르고 있는 시간입니다.</translation>
    </message>
    <message>
        <source>a sweep is 150, 180, 210, 240, 270 or 300 degrees</source>
        <translation>회전량은 150, 180, 210, 240, 270, 300도 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>a split or a black hole needs a medium or large ring</source>
        <translation>분열과 블랙홀에는 중간 궤도나 큰 궤도가 필요합니다</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>겹침 없음</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Small (½ beat)</source>
        <translation>작은 궤도(½박)</translation>
    </message>
    <message>
        <source>The weight of small rings.</source>
        <translation>작은 궤도의 가중치입니다.</translation>
    </message>
    <message>
        <source>Medium (1 beat)</source>
        <translation>중간 궤도(1박)</translation>
    </message>
    <message>
        <source>The weight of medium rings.</source>
        <translation>중간 궤도의 가중치입니다.</translation>
    </message>
    <message>
        <source>Large (2 beats)</source>
        <translation>큰 궤도(2박)</translation>
    </message>
    <message>
        <source>The weight of large rings.</source>
        <translation>큰 궤도의 가중치입니다.</translation>
    </message>
    <message>
        <source>at least one ring needs a weight above 0</source>
        <translation>가중치가 0보다 큰 궤도가 하나는 있어야 합니다</translation>
    </message>
    <message>
        <source>The chance of a star whose satellite starts slowly and falls towards the marker.</source>
        <translation>위성이 천천히 출발해 마커 쪽으로 떨어지는 별이 나올 확률입니다.</translation>
    </message>
    <message>
        <source>The chance of a star with a twin half a beat ahead: two taps.</source>
        <translation>쌍둥이가 반 박 앞서 가서 두 번 탭하는 별이 나올 확률입니다.</translation>
    </message>
    <message>
        <source>The chance of a star that is pressed, held and released.</source>
        <translation>눌렀다가 기다린 뒤 떼는 별이 나올 확률입니다.</translation>
    </message>
    <message>
        <source>the chances sum to %1, above 1</source>
        <translation>확률의 합(%1)이 1보다 큽니다</translation>
    </message>
    <message>
        <source>How far a perfect press may be from its hit, either way.</source>
        <translation>퍼펙트로 치는 히트 앞뒤의 오차 범위입니다.</translation>
    </message>
    <message>
        <source>How far a great press may be from its hit.</source>
        <translation>그레이트로 치는 오차 범위입니다.</translation>
    </message>
    <message>
        <source>How far a press may be from its hit and still count.</source>
        <translation>입력으로 인정하는 가장 넓은 오차 범위입니다.</translation>
    </message>
    <message>
        <source>Release windows</source>
        <translation>뗌 판정 범위</translation>
    </message>
    <message>
        <source>How much wider the windows are for a release.</source>
        <translation>뗄 때 판정 범위를 몇 배 넓힐지 정합니다.</translation>
    </message>
    <message>
        <source>Fever at combo</source>
        <translation>피버 콤보</translation>
    </message>
    <message>
        <source>The combo from which hits score double.</source>
        <translation>이 콤보부터 히트 점수가 두 배가 됩니다.</translation>
    </message>
    <message>
        <source>the windows must widen from perfect to great to good</source>
        <translation>판정 범위는 퍼펙트, 그레이트, 굿 순으로 넓어져야 합니다</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>박</translation>
    </message>
    <message>
        <source>Where the new tempo starts.</source>
        <translation>새 템포가 시작하는 곳입니다.</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>템포</translation>
    </message>
    <message>
        <source>The tempo from there on.</source>
        <translation>그곳부터의 템포입니다.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>별</translation>
    </message>
    <message>
        <source>The index of the star.</source>
        <translation>별의 번호입니다.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>궤도</translation>
    </message>
    <message>
        <source>Replaces the ring that the seed gives.</source>
        <translation>시드가 정한 궤도를 대신합니다.</translation>
    </message>
    <message>
        <source>Replaces the kind that the seed gives.</source>
        <translation>시드가 정한 종류를 대신합니다.</translation>
    </message>
    <message>
        <source>The beat at which the satellite reaches the star.</source>
        <translation>위성이 별에 도착하는 박입니다.</translation>
    </message>
    <message>
        <source>The wait from there to the marker.</source>
        <translation>도착한 뒤 마커에 닿기까지의 시간입니다.</translation>
    </message>
    <message>
        <source>What the player does there.</source>
        <translation>플레이어가 그 별에서 할 일입니다.</translation>
    </message>
    <message>
        <source>The index of the first star that is shifted.</source>
        <translation>밀리는 첫 별의 번호입니다.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>How many of the seed&apos;s stars are skipped there; negative after an insertion.</source>
        <translation>그곳에서 건너뛰는 시드의 별 수입니다. 삽입한 뒤에는 음수입니다.</translation>
    </message>
    <message>
        <source>A WAV, FLAC, Ogg or MP3 file, or empty for the built-in backing.</source>
        <translation>WAV, FLAC, Ogg, MP3 파일입니다. 비워 두면 내장 반주를 씁니다.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>The song&apos;s length, to check the track against; 0 if unknown.</source>
        <translation>트랙과 견줄 곡의 길이입니다. 모르면 0입니다.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음악</translation>
    </message>
    <message>
        <source>The song, or without one the backing that the seed composes.</source>
        <translation>곡의 음량입니다. 곡이 없으면 시드가 만든 반주의 음량입니다.</translation>
    </message>
    <message>
        <source>Hit sounds</source>
        <translation>히트 소리</translation>
    </message>
    <message>
        <source>A sound on every tap, press and release.</source>
        <translation>탭, 누름, 뗌마다 나는 소리입니다.</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>메트로놈</translation>
    </message>
    <message>
        <source>A click on every beat, higher on the first of a bar.</source>
        <translation>박마다 나는 딸깍 소리이며 마디의 첫 박은 더 높습니다.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>별 개수</translation>
    </message>
    <message>
        <source>The length of the track. Of an endless one, how much is checked and exported.</source>
        <translation>트랙의 길이입니다. 엔드리스에서는 검사하고 내보낼 길이입니다.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>트랙</translation>
    </message>
    <message>
        <source>The tempo at the start.</source>
        <translation>시작할 때의 템포입니다.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Clean never lets two stars clash. Classic tries ten sweeps against the last 16 stars, then gives in.</source>
        <translation>겹침 없음은 두 별이 절대 겹치지 않게 합니다. 클래식은 최근 16개 별과 견주어 회전량을 열 번 뽑아 보고, 안 되면 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>엔드리스</translation>
    </message>
    <message>
        <source>The track goes on for ever, getting faster and denser.</source>
        <translation>트랙이 점점 빠르고 촘촘해지며 끝없이 이어집니다.</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>프레이즈</translation>
    </message>
    <message>
        <source>Each phrase starts on a star and makes an arch, and a repeated phrase repeats its rhythm.</source>
        <translation>프레이즈마다 별에서 시작해 아치를 그리고, 반복되는 프레이즈는 리듬도 반복합니다.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>데일리</translation>
    </message>
    <message>
        <source>A date as YYYY-MM-DD that is mixed into the seed, for a track of the day. Empty for none.</source>
        <translation>그날의 트랙을 위해 시드에 섞는 YYYY-MM-DD 형식의 날짜입니다. 비워 두면 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Ring weights</source>
        <translation>궤도 가중치</translation>
    </message>
    <message>
        <source>How often each ring is drawn. Only the proportions matter.</source>
        <translation>각 궤도가 뽑히는 빈도입니다. 비율만 의미가 있습니다.</translation>
    </message>
    <message>
        <source>Special chances</source>
        <translation>특수 별 확률</translation>
    </message>
    <message>
        <source>The chance of each special kind, from the fourth star on. They may sum to 1 at most.</source>
        <translation>네 번째 별부터 각 특수 별이 나올 확률입니다. 합은 1 이하여야 합니다.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>The time of beat 0 in the song.</source>
        <translation>곡에서 0박이 놓이는 시각입니다.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>타이밍</translation>
    </message>
    <message>
        <source>Start beat</source>
        <translation>시작 박</translation>
    </message>
    <message>
        <source>The beat at which the satellite reaches the first star.</source>
        <translation>위성이 첫 별에 도착하는 박입니다.</translation>
    </message>
    <message>
        <source>Beats in a bar</source>
        <translation>마디당 박 수</translation>
    </message>
    <message>
        <source>The metre that the timeline shows.</source>
        <translation>타임라인에 표시할 박자입니다.</translation>
    </message>
    <message>
        <source>Black hole hold</source>
        <translation>블랙홀 홀드</translation>
    </message>
    <message>
        <source>How long a black hole is held.</source>
        <translation>블랙홀을 누르고 있는 시간입니다.</translation>
    </message>
    <message>
        <source>Endless ramp</source>
        <translation>엔드리스 상승 구간</translation>
    </message>
    <message>
        <source>Over how many stars an endless track reaches its full density.</source>
        <translation>엔드리스 트랙이 최고 밀도에 이르기까지의 별 수입니다.</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>개</translation>
    </message>
    <message>
        <source>Phrase length</source>
        <translation>프레이즈 길이</translation>
    </message>
    <message>
        <source>How long a phrase is.</source>
        <translation>프레이즈 하나의 길이입니다.</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>마디</translation>
    </message>
    <message>
        <source>Phrase form</source>
        <translation>프레이즈 형식</translation>
    </message>
    <message>
        <source>A letter for each phrase; equal letters repeat. Then the form starts over with new rhythms.</source>
        <translation>프레이즈마다 글자 하나를 적으며 같은 글자는 반복입니다. 끝나면 새 리듬으로 처음부터 다시 합니다.</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>음량</translation>
    </message>
    <message>
        <source>The mix, in the window and in an exported WAV file.</source>
        <translation>창에서 들을 때와 WAV로 내보낼 때의 믹스입니다.</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>How presses are graded.</source>
        <translation>입력을 판정하는 방법입니다.</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>The music that the track is played to.</source>
        <translation>트랙을 맞춰 플레이할 음악입니다.</translation>
    </message>
    <message>
        <source>Tempo changes</source>
        <translation>템포 변화</translation>
    </message>
    <message>
        <source>Changes of tempo, in any order. Of two on one beat, the later counts.</source>
        <translation>템포가 바뀌는 곳이며 순서는 상관없습니다. 같은 박에 둘이면 나중 것을 씁니다.</translation>
    </message>
    <message>
        <source>Tempo change</source>
        <translation>템포 변화</translation>
    </message>
    <message>
        <source>Star edits</source>
        <translation>별 편집</translation>
    </message>
    <message>
        <source>Stars fixed by hand. Of two edits of one star, the later counts.</source>
        <translation>직접 정한 별입니다. 같은 별을 두 번 편집하면 나중 것을 씁니다.</translation>
    </message>
    <message>
        <source>Star edit</source>
        <translation>별 편집</translation>
    </message>
    <message>
        <source>Locked stars</source>
        <translation>고정한 별</translation>
    </message>
    <message>
        <source>Stars that keep their beats, in any order. The seed fills the time between them.</source>
        <translation>박이 바뀌지 않는 별이며 순서는 상관없습니다. 그 사이는 시드가 채웁니다.</translation>
    </message>
    <message>
        <source>Locked star</source>
        <translation>고정한 별</translation>
    </message>
    <message>
        <source>Shifts</source>
        <translation>밀기</translation>
    </message>
    <message>
        <source>Where stars were inserted or deleted, so that the later ones stay what they were.</source>
        <translation>뒤의 별이 그대로 남도록 별을 삽입하거나 삭제한 곳을 적어 둡니다.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>밀기</translation>
    </message>
    <message>
        <source>expected 1 to 64 capital letters, such as AABA</source>
        <translation>AABA처럼 영문 대문자 1~64개여야 합니다</translation>
    </message>
    <message>
        <source>expected a date such as 2027-01-31</source>
        <translation>2027-01-31 같은 날짜여야 합니다</translation>
    </message>
    <message>
        <source>%1 more stars clash.</source>
        <translation>그 밖에 별 %1개가 겹칩니다.</translation>
    </message>
    <message>
        <source>Star %1 is edited, but the last star is %2.</source>
        <translation>%1번 별을 편집했지만 마지막 별은 %2번입니다.</translation>
    </message>
    <message>
        <source>Star %1 is locked, so its edit has no effect.</source>
        <translation>%1번 별은 고정되어 있어 편집이 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>The star locked to beat %1 is left out: the satellite cannot be there by then.</source>
        <translation>%1박에 고정한 별은 위성이 그때까지 닿을 수 없어 빠졌습니다.</translation>
    </message>
    <message>
        <source>The track ends before %1 of its locked stars.</source>
        <translation>고정한 별 %1개가 나오기 전에 트랙이 끝납니다.</translation>
    </message>
    <message>
        <source>between its two taps</source>
        <translation>두 탭 사이가</translation>
    </message>
    <message>
        <source>for its hold</source>
        <translation>홀드 시간이</translation>
    </message>
    <message>
        <source>for its fall</source>
        <translation>떨어지는 시간이</translation>
    </message>
    <message>
        <source>Star %1 has %2 ms %3, less than the judge&apos;s window of %4 ms.</source>
        <translation>%1번 별은 %L3 %2 ms로, 판정 범위인 %4 ms보다 짧습니다.</translation>
    </message>
    <message>
        <source>At star %1 the track is %2 times as hard as its average.</source>
        <translation>%1번 별에서 난이도가 평균의 %2배입니다.</translation>
    </message>
    <message>
        <source>Star %1 runs across the start of a phrase, at beat %2.</source>
        <translation>%1번 별이 %2박의 프레이즈 시작에 걸쳐 있습니다.</translation>
    </message>
    <message>
        <source>The track goes on for %1 s after its song has ended.</source>
        <translation>곡이 끝난 뒤에도 트랙이 %1초 더 이어집니다.</translation>
    </message>
    <message>
        <source>How many stars there are.</source>
        <translation>별의 개수입니다.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>히트 수</translation>
    </message>
    <message>
        <source>Taps, presses and releases.</source>
        <translation>탭, 누름, 뗌의 수입니다.</translation>
    </message>
    <message>
        <source>Specials</source>
        <translation>특수 별</translation>
    </message>
    <message>
        <source>Stars of any kind but normal.</source>
        <translation>일반이 아닌 별입니다.</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>겹침</translation>
    </message>
    <message>
        <source>Stars that clash with an earlier one.</source>
        <translation>앞선 별과 겹치는 별입니다.</translation>
    </message>
    <message>
        <source>From the arrival at the first star to the last hit.</source>
        <translation>첫 별에 도착한 때부터 마지막 히트까지입니다.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>밀도</translation>
    </message>
    <message>
        <source>Hits a second, on average.</source>
        <translation>초당 평균 히트 수입니다.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Effort a second, averaged over the stars.</source>
        <translation>초당 부담을 모든 별에 걸쳐 평균한 값입니다.</translation>
    </message>
    <message>
        <source>Peak difficulty</source>
        <translation>최고 난이도</translation>
    </message>
    <message>
        <source>Effort a second in the hardest passage.</source>
        <translation>가장 어려운 구간의 초당 부담입니다.</translation>
    </message>
    <message>
        <source>no such example; did you mean &quot;%1&quot;?</source>
        <translation>그런 예제가 없습니다. 혹시 &quot;%1&quot;인가요?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%L1: %L2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1 이하</translation>
    </message>
    <message>
        <source>cannot read: %1</source>
        <translation>읽을 수 없습니다: %L1</translation>
    </message>
    <message>
        <source>cannot write: %1</source>
        <translation>쓸 수 없습니다: %L1</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>그런 파일이나 폴더가 없습니다</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>권한이 없습니다</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>폴더입니다</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>폴더가 아닙니다</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>장치에 남은 공간이 없습니다</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>읽기 전용 파일 시스템입니다</translation>
    </message>
    <message>
        <source>Merged %1 into chords, as there is one button.</source>
        <translation>버튼이 하나뿐이라 동시에 울리는 %L1를 합쳤습니다.</translation>
    </message>
    <message>
        <source>Dropped %1 within half a beat of another.</source>
        <translation>다른 노트와 반 박 안에 있는 %L1를 뺐습니다.</translation>
    </message>
    <message>
        <source>Shortened %1 to end half a beat before the next note.</source>
        <translation>다음 노트 반 박 전에 끝나도록 %L1를 줄였습니다.</translation>
    </message>
    <message>
        <source>Made a tap of %1 with no room for a black hole.</source>
        <translation>블랙홀을 넣을 자리가 없는 %L1를 탭으로 바꿨습니다.</translation>
    </message>
    <message>
        <source>Star %1 clashes with star %2.</source>
        <translation>%1번 별이 %2번 별과 겹칩니다.</translation>
    </message>
    <message>
        <source>Star %1 clashes with star %2 because of a pinned sweep.</source>
        <translation>지정한 회전량 때문에 %1번 별이 %2번 별과 겹칩니다.</translation>
    </message>
    <message>
        <source>Read %1 x %2 tiles from %3.</source>
        <translation>%1 x %2칸을 읽었습니다(%L3).</translation>
    </message>
    <message>
        <source>%1 note</source>
        <translation>노트 %1개</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>노트 %1개</translation>
    </message>
    <message>
        <source>%1 hold</source>
        <translation>홀드 %1개</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>홀드 %1개</translation>
    </message>
    <message>
        <source>%1 star</source>
        <translation>별 %1개</translation>
    </message>
    <message>
        <source>%1 stars</source>
        <translation>별 %1개</translation>
    </message>
    <message>
        <source>room</source>
        <translation>방</translation>
    </message>
    <message>
        <source>corridor</source>
        <translation>복도</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>tileset</source>
        <translation>타일셋</translation>
    </message>
    <message>
        <source>template</source>
        <translation>템플릿</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>편성</translation>
    </message>
    <message>
        <source>The point opens every door and is the first through it. The second follows. Only where the two have no room to change places does the one in front lead.</source>
        <translation>모든 문은 포인트맨이 열고 먼저 지나갑니다. 세컨드맨은 그 뒤를 따릅니다. 둘이 자리를 바꿀 공간이 없을 때만 앞에 선 사람이 이끕니다.</translation>
    </message>
    <message>
        <source>whoever is nearer to the door opens it and leads.</source>
        <translation>문에 더 가까운 사람이 문을 열고 앞장섭니다.</translation>
    </message>
    <message>
        <source>Team entry</source>
        <translation>팀 진입</translation>
    </message>
    <message>
        <source>An order to enter, given to either member, sends every member who is not down.</source>
        <translation>진입 명령은 어느 분대원이 받든, 쓰러지지 않은 분대원 모두가 수행합니다.</translation>
    </message>
    <message>
        <source>only the member who got the order goes.</source>
        <translation>명령을 받은 분대원만 갑니다.</translation>
    </message>
    <message>
        <source>A member enters alone only when the other is down. Otherwise the door stays shut until both are in place.</source>
        <translation>다른 분대원이 쓰러졌을 때만 혼자 진입합니다. 그 밖에는 둘 다 자리를 잡을 때까지 문을 열지 않습니다.</translation>
    </message>
    <message>
        <source>the point starts as soon as it is at the door, and leaves a late partner behind.</source>
        <translation>포인트맨이 문에 닿자마자 시작하고, 늦는 팀원은 두고 갑니다.</translation>
    </message>
    <message>
        <source>A stack order moves only the member who got it, to a spot beside the door that nobody has taken.</source>
        <translation>스택업 명령은 받은 분대원만 수행하며, 문 옆의 비어 있는 자리로 갑니다.</translation>
    </message>
    <message>
        <source>a stack order sends the other member too.</source>
        <translation>스택업 명령에 다른 분대원도 함께 갑니다.</translation>
    </message>
    <message>
        <source>A door with a fitting is opened from its handle&apos;s side, so the point takes the spot there. If the door swings outwards, the member on the hinge side stands 12 px further back.</source>
        <translation>문 설정이 있는 문은 손잡이 쪽에서 열므로 포인트맨이 그쪽 자리를 맡습니다. 문이 바깥으로 열리면 경첩 쪽 분대원은 12 px 더 물러섭니다.</translation>
    </message>
    <message>
        <source>each takes the nearer side of the door, and the point reaches across it.</source>
        <translation>각자 가까운 쪽에 서고, 포인트맨이 문 앞을 가로질러 손을 뻗습니다.</translation>
    </message>
    <message>
        <source>Outside check</source>
        <translation>문밖 확인</translation>
    </message>
    <message>
        <source>Whether the door opens by hand, kick, flashbang or C2, the room is checked from outside before anybody enters.</source>
        <translation>손, 발, 섬광탄, C2 가운데 무엇으로 문을 열었든, 들어가기 전에 문밖에서 방을 확인합니다.</translation>
    </message>
    <message>
        <source>the squad enters as soon as the door is open.</source>
        <translation>문이 열리자마자 진입합니다.</translation>
    </message>
    <message>
        <source>With a member on each side of the door, each moves up to its own outer jamb, at least 18 px from the other. Each looks at the far corner on the opposite side, so that the gazes cross, and then at the middle of the room.</source>
        <translation>문 양쪽에 한 명씩 있으면 서로 18 px 이상 떨어진 채 자기 쪽 바깥 문틀까지 다가갑니다. 시선이 엇갈리도록 반대편의 먼 구석을 보고, 이어서 방 한가운데를 봅니다.</translation>
    </message>
    <message>
        <source>the point peeks, and the second stays on its spot.</source>
        <translation>포인트맨만 엿보고 세컨드맨은 제자리에 있습니다.</translation>
    </message>
    <message>
        <source>A member who checks alone walks a half circle outside the door, from its own side to the other, and looks into the door all the way. The arc has a radius of 35 px about the middle of the opening&apos;s outer side, and runs from 15 to 165 degrees. Where only one side of the door can be stood at, the point checks alone and the second covers.</source>
        <translation>혼자 확인하는 분대원은 문 안을 계속 보면서 문밖에서 자기 쪽부터 건너편까지 반원을 걷습니다. 반원은 문 바깥쪽 한가운데를 중심으로 반지름이 35 px이고, 15도에서 165도까지입니다. 문의 한쪽에만 설 수 있으면 포인트맨이 혼자 확인하고 세컨드맨은 엄호합니다.</translation>
    </message>
    <message>
        <source>the member peeks, however much room there is.</source>
        <translation>공간이 아무리 넓어도 엿보기만 합니다.</translation>
    </message>
    <message>
        <source>Where fewer than 4 of the arc&apos;s five points (its start, its quarters and its end) can be stood on, the member stays at its stack spot and leans towards the opening.</source>
        <translation>반원의 다섯 점(시작, 사분점 셋, 끝) 가운데 설 수 있는 곳이 4개보다 적으면, 스택 자리에 머문 채 문 쪽으로 몸을 기울입니다.</translation>
    </message>
    <message>
        <source>the member waits on its spot without looking in.</source>
        <translation>안을 보지 않고 제자리에서 기다립니다.</translation>
    </message>
    <message>
        <source>Nobody enters until no armed suspect has been seen in the room for 1 s. A flashbang, an unanswered call for surrender and a dynamic entry override this.</source>
        <translation>방 안에 무장한 용의자가 1초 동안 보이지 않아야 진입합니다. 섬광탄을 던졌거나, 항복 요구에 답이 없거나, 다이내믹 진입일 때는 예외입니다.</translation>
    </message>
    <message>
        <source>the squad enters the moment that the check is over and no shooter is in sight.</source>
        <translation>확인이 끝나고 쏘는 적이 안 보이면 곧바로 진입합니다.</translation>
    </message>
    <message>
        <source>With a shooter in sight, the squad stays out and engages from outside. A flashbang overrides this, and so does a shot that stays blocked for 3 s.</source>
        <translation>쏘는 적이 보이면 밖에 머물며 교전합니다. 섬광탄을 던졌거나 사선이 3초 동안 막혀 있으면 예외입니다.</translation>
    </message>
    <message>
        <source>the squad charges in at the sight of a shooter.</source>
        <translation>쏘는 적을 보자마자 뛰어듭니다.</translation>
    </message>
    <message>
        <source>With only suspects who do not shoot in sight, the check goes on and the squad calls on them to give up. If they have not by the end of the check, the squad enters to arrest them.</source>
        <translation>보이는 용의자가 아무도 쏘지 않으면 확인을 이어 가며 항복을 요구합니다. 확인이 끝나도록 항복하지 않으면 진입해서 체포합니다.</translation>
    </message>
    <message>
        <source>the squad says nothing, and waits for as long as an armed suspect is in sight.</source>
        <translation>아무 말도 하지 않고, 무장한 용의자가 보이는 동안 계속 기다립니다.</translation>
    </message>
    <message>
        <source>Enemies outside the room do not count towards the decision to enter it.</source>
        <translation>방 밖의 적은 그 방에 진입할지 정할 때 세지 않습니다.</translation>
    </message>
    <message>
        <source>every enemy in sight counts, wherever they are.</source>
        <translation>어디에 있든 보이는 적을 모두 셉니다.</translation>
    </message>
    <message>
        <source>When a shooter has been in sight for over 0.8 s and a flashbang is left, the check stops. The squad throws it, ducks back, and enters on the bang.</source>
        <translation>쏘는 적이 0.8초보다 오래 보이고 섬광탄이 있으면 확인을 중단합니다. 섬광탄을 던지고 몸을 숨겼다가, 터지는 순간 진입합니다.</translation>
    </message>
    <message>
        <source>no flashbang is thrown at a shooter.</source>
        <translation>쏘는 적에게 섬광탄을 던지지 않습니다.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>진입</translation>
    </message>
    <message>
        <source>Each member turns into the corner on the side where its check ended, and never crosses the other&apos;s path. With no corner on that side, it goes on along the wall.</source>
        <translation>각자 확인을 마친 쪽의 구석으로 돌아 들어가며 서로의 길을 가로지르지 않습니다. 그쪽에 구석이 없으면 벽을 따라 나아갑니다.</translation>
    </message>
    <message>
        <source>each makes for the opposite corner, so that the two cross in the doorway.</source>
        <translation>각자 반대쪽 구석으로 향해 문간에서 엇갈립니다.</translation>
    </message>
    <message>
        <source>After limited penetration the corners need no second look, and both members turn into their own at once. In a door too narrow for two, the second trails by at least 18 px.</source>
        <translation>리미티드 페네트레이션 뒤에는 구석을 다시 볼 필요가 없으므로 둘이 한꺼번에 자기 구석으로 들어갑니다. 둘이 지나기에 좁은 문에서는 세컨드맨이 18 px 이상 뒤처져 갑니다.</translation>
    </message>
    <message>
        <source>the second waits as in any other entry.</source>
        <translation>다른 진입 때처럼 세컨드맨이 기다립니다.</translation>
    </message>
    <message>
        <source>In every other entry the second aims at the door from its spot until the point is 1.5 tiles past the door line, or has reached its corner.</source>
        <translation>그 밖의 진입에서는 포인트맨이 문선을 1.5칸 지나거나 구석에 닿을 때까지, 세컨드맨이 제자리에서 문을 겨눕니다.</translation>
    </message>
    <message>
        <source>the second follows on the point&apos;s heels.</source>
        <translation>세컨드맨이 포인트맨에게 바짝 붙어 따라갑니다.</translation>
    </message>
    <message>
        <source>A member whose straight way along the wall to its corner is blocked by furniture stops short of it and holds that sector. The next one in takes the corner over, going round.</source>
        <translation>벽을 따라 구석으로 가는 곧은 길을 가구가 막으면, 그 앞에 멈춰 그 구역을 맡습니다. 다음에 들어온 분대원이 가구를 돌아가 그 구석을 대신 맡습니다.</translation>
    </message>
    <message>
        <source>the member goes round the furniture itself.</source>
        <translation>그 분대원이 직접 가구를 돌아갑니다.</translation>
    </message>
    <message>
        <source>No entry spot lies within 1.5 tiles of another closed door. Only in a room with no other place does the point stop just inside, and the second outside.</source>
        <translation>닫힌 다른 문에서 1.5칸 안에는 진입 자리를 잡지 않습니다. 달리 설 곳이 없는 방에서만 포인트맨이 문 바로 안에, 세컨드맨이 밖에 멈춥니다.</translation>
    </message>
    <message>
        <source>a member takes its corner, even right in front of a door.</source>
        <translation>문 바로 앞이라도 자기 구석으로 갑니다.</translation>
    </message>
    <message>
        <source>If the room has another closed door, the second aims at it during the search, and after it until its next order.</source>
        <translation>방에 닫힌 문이 더 있으면 세컨드맨이 수색 중에도, 그 뒤 다음 명령을 받을 때까지도 그 문을 겨눕니다.</translation>
    </message>
    <message>
        <source>the second helps to look round the room.</source>
        <translation>세컨드맨도 방을 함께 둘러봅니다.</translation>
    </message>
    <message>
        <source>An urgent order cuts the looks of the check to 40%, drops the quiet time, and sends the squad in at full speed. There is still a check, and still no crossing.</source>
        <translation>긴급 명령은 확인 시간을 40%로 줄이고, 조용한 시간을 기다리지 않으며, 전속력으로 진입하게 합니다. 그래도 확인은 하고, 엇갈리지도 않습니다.</translation>
    </message>
    <message>
        <source>an urgent order runs like any other.</source>
        <translation>긴급 명령도 보통 명령처럼 수행합니다.</translation>
    </message>
    <message>
        <source>Once in, the squad sees the rest of the room, deals with whoever is there, and reports it clear.</source>
        <translation>들어간 뒤에는 방의 나머지를 살피고, 안에 있는 사람을 처리한 다음 클리어를 보고합니다.</translation>
    </message>
    <message>
        <source>the room is reported clear as soon as both are in their corners.</source>
        <translation>둘이 구석에 닿자마자 클리어를 보고합니다.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>A member walks at 102 px/s (320 cm/s), and at half that in a check, an entry and a search.</source>
        <translation>분대원은 102 px/s(320 cm/s)로 걷고, 확인, 진입, 수색 때는 속도를 반으로 줄입니다.</translation>
    </message>
    <message>
        <source>a member always walks at full speed.</source>
        <translation>언제나 전속력으로 걷습니다.</translation>
    </message>
    <message>
        <source>The legs follow the path, while torso and weapon follow the aim.</source>
        <translation>다리는 경로를 따르고, 상체와 총은 겨누는 쪽을 향합니다.</translation>
    </message>
    <message>
        <source>a member faces the way it walks.</source>
        <translation>걷는 쪽을 바라봅니다.</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>복도</translation>
    </message>
    <message>
        <source>In a corridor that is not secure, the trailing member looks the opposite way to the one that the leader walks.</source>
        <translation>확보하지 않은 복도에서는 뒷사람이 앞사람의 진행 방향과 반대쪽을 봅니다.</translation>
    </message>
    <message>
        <source>both look ahead.</source>
        <translation>둘 다 앞을 봅니다.</translation>
    </message>
    <message>
        <source>Once 90% of a corridor&apos;s tiles have been seen, and no armed suspect is known to be in it, it is reported secure.</source>
        <translation>복도 칸의 90%를 보았고 그 안에 무장한 용의자가 없는 것으로 알고 있으면 확보를 보고합니다.</translation>
    </message>
    <message>
        <source>no corridor is ever called secure.</source>
        <translation>어떤 복도도 확보했다고 하지 않습니다.</translation>
    </message>
    <message>
        <source>An enemy seen in a secure corridor takes that back, on the radio too.</source>
        <translation>확보한 복도에서 적이 보이면 확보를 취소하고 무전으로도 알립니다.</translation>
    </message>
    <message>
        <source>a corridor stays secure whoever turns up in it.</source>
        <translation>누가 나타나도 복도는 확보된 채로 남습니다.</translation>
    </message>
    <message>
        <source>Where a corridor opens into unseen arms on both sides, the two gather at the corners, step out together, and each looks down its own arm for 0.6 s. In a corridor too narrow for two they step out one right behind the other.</source>
        <translation>복도가 아직 보지 못한 양쪽 갈래로 이어지면, 둘이 모퉁이에 모였다가 함께 나서서 각자 자기 쪽 갈래를 0.6초 동안 봅니다. 둘이 서기에 좁은 복도에서는 바짝 붙어 차례로 나섭니다.</translation>
    </message>
    <message>
        <source>the one in front walks out alone, and looks at one arm after the other.</source>
        <translation>앞사람이 혼자 나가 갈래를 하나씩 봅니다.</translation>
    </message>
    <message>
        <source>Each order, contact, flashbang, arrest, clear room, secure corridor and member down is reported, once.</source>
        <translation>명령, 접촉, 섬광탄, 체포, 방 클리어, 복도 확보, 분대원이 쓰러진 일을 한 번씩 보고합니다.</translation>
    </message>
    <message>
        <source>the radio stays silent.</source>
        <translation>무전을 하지 않습니다.</translation>
    </message>
    <message>
        <source>Rules of engagement</source>
        <translation>교전 규칙</translation>
    </message>
    <message>
        <source>The aim is arrest. Only a suspect who is shooting is fired on: never a civilian, nor a suspect who has given up. From the entry on, any other armed suspect in sight is called on to give up.</source>
        <translation>목표는 체포입니다. 쏘고 있는 용의자에게만 사격하며, 민간인이나 항복한 용의자에게는 절대 쏘지 않습니다. 진입한 뒤로는 그 밖의 무장한 용의자가 보이면 항복을 요구합니다.</translation>
    </message>
    <message>
        <source>every suspect in sight is fired on, even one who has given up.</source>
        <translation>항복했더라도 보이는 용의자 모두에게 사격합니다.</translation>
    </message>
    <message>
        <source>No shot goes through a closed door, or at anybody whom the member cannot see.</source>
        <translation>닫힌 문 너머나 보이지 않는 사람에게는 쏘지 않습니다.</translation>
    </message>
    <message>
        <source>a member fires at any shooter that the squad knows of, seen or not.</source>
        <translation>보이든 안 보이든 분대가 아는 쏘는 적에게 사격합니다.</translation>
    </message>
    <message>
        <source>Engagement</source>
        <translation>교전</translation>
    </message>
    <message>
        <source>A member holds its fire while a teammate, a civilian or a suspect who has given up is in the line, and tells a bystander to get down.</source>
        <translation>사선에 팀원, 민간인, 항복한 용의자가 있으면 사격을 멈추고, 주변 사람에게 엎드리라고 외칩니다.</translation>
    </message>
    <message>
        <source>a member fires whoever is in the way.</source>
        <translation>누가 사선에 있어도 쏩니다.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>쓰지 않음</translation>
    </message>
    <message>
        <source>Fragmentation grenades: the aim is arrest, and civilians may be inside.</source>
        <translation>수류탄: 목표는 체포이고, 민간인이 안에 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Probing fire through a door or a wall: civilians may be inside.</source>
        <translation>문이나 벽 너머로 하는 탐색 사격: 민간인이 안에 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The crossover: the two collide in the doorway and block each other&apos;s fire.</source>
        <translation>크로스오버: 둘이 문간에서 부딪히고 서로 사선을 가립니다.</translation>
    </message>
    <message>
        <source>Shooter inside</source>
        <translation>방 안의 쏘는 적</translation>
    </message>
    <message>
        <source>Fire from the jambs, a flashbang, and in on the bang.</source>
        <translation>문틀에서 사격하고, 섬광탄이 터지는 순간 진입합니다.</translation>
    </message>
    <message>
        <source>Slicing the pie</source>
        <translation>파이 자르기</translation>
    </message>
    <message>
        <source>Alone, the point checks by a half circle outside the door.</source>
        <translation>혼자인 포인트맨이 문밖에서 반원을 돌며 확인합니다.</translation>
    </message>
    <message>
        <source>Both check, then hook into their own corners.</source>
        <translation>둘이 확인한 뒤 각자의 구석으로 꺾어 들어갑니다.</translation>
    </message>
    <message>
        <source>Office floor</source>
        <translation>사무실 한 층</translation>
    </message>
    <message>
        <source>One order clears five rooms and a corridor.</source>
        <translation>명령 하나로 방 다섯 개와 복도를 클리어합니다.</translation>
    </message>
    <message>
        <source>Four ways in</source>
        <translation>네 가지 진입</translation>
    </message>
    <message>
        <source>Hand, kick, flashbang and C2, on a door in each wall.</source>
        <translation>벽마다 난 문을 손, 발, 섬광탄, C2로 엽니다.</translation>
    </message>
    <message>
        <source>Break room</source>
        <translation>휴게실</translation>
    </message>
    <message>
        <source>The point stops at the cabinet, and the second takes the corner.</source>
        <translation>포인트맨은 캐비닛 앞에 멈추고 세컨드맨이 구석을 맡습니다.</translation>
    </message>
    <message>
        <source>Inner door</source>
        <translation>안쪽 문</translation>
    </message>
    <message>
        <source>Nobody stops before the second door, and the second covers it.</source>
        <translation>두 번째 문 앞에는 아무도 서지 않고 세컨드맨이 겨눕니다.</translation>
    </message>
    <message>
        <source>Black-market warehouse</source>
        <translation>블랙마켓 창고</translation>
    </message>
    <message>
        <source>One order clears ten rooms and the corridors between.</source>
        <translation>명령 하나로 방 열 개와 그 사이의 복도를 클리어합니다.</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>모서리 너머로</translation>
    </message>
    <message>
        <source>Ink climbs a box and folds over every edge.</source>
        <translation>잉크가 상자를 타고 올라 모든 모서리를 넘어갑니다.</translation>
    </message>
    <message>
        <source>Turf War</source>
        <translation>영역 다툼</translation>
    </message>
    <message>
        <source>Two teams paint over each other, and the lead swings.</source>
        <translation>두 팀이 서로 덧칠하며 엎치락뒤치락합니다.</translation>
    </message>
    <message>
        <source>Domes</source>
        <translation>돔</translation>
    </message>
    <message>
        <source>Four teams, and ink that follows curved surfaces.</source>
        <translation>네 팀의 잉크가 곡면을 따라 퍼집니다.</translation>
    </message>
    <message>
        <source>Twelve Seeds</source>
        <translation>열두 개의 시드</translation>
    </message>
    <message>
        <source>One bomb, twelve seeds: flip its features to compare.</source>
        <translation>폭탄 하나에 시드 열둘. 구성 요소를 켜고 끄며 비교하세요.</translation>
    </message>
    <message>
        <source>Skate Yard</source>
        <translation>스케이트장</translation>
    </message>
    <message>
        <source>Ramps, a quarter pipe and props, all of triangles.</source>
        <translation>경사로, 쿼터 파이프, 소품이 모두 삼각형입니다.</translation>
    </message>
    <message>
        <source>FIRST ORBIT</source>
        <translation>첫 궤도</translation>
    </message>
    <message>
        <source>Medium rings and no specials: learn to read a ring&apos;s size as its beat.</source>
        <translation>중간 궤도 위주에 특수 별은 없습니다. 궤도 크기로 박을 읽어 보세요.</translation>
    </message>
    <message>
        <source>GRAVITY WELL</source>
        <translation>중력 우물</translation>
    </message>
    <message>
        <source>Gravity stars join in: the satellite starts slowly and falls to the marker.</source>
        <translation>중력 별이 나옵니다. 위성이 천천히 출발해 마커로 떨어집니다.</translation>
    </message>
    <message>
        <source>TWIN LIGHT</source>
        <translation>쌍둥이 빛</translation>
    </message>
    <message>
        <source>Split stars send a twin half a beat ahead, for two taps.</source>
        <translation>분열 별이 쌍둥이를 반 박 먼저 보내니 두 번 탭하세요.</translation>
    </message>
    <message>
        <source>DARK TIDE</source>
        <translation>어둠의 물결</translation>
    </message>
    <message>
        <source>Black holes are pressed, held for a beat and released.</source>
        <translation>블랙홀은 눌렀다가 한 박 뒤에 뗍니다.</translation>
    </message>
    <message>
        <source>EVENT HORIZON</source>
        <translation>사건의 지평선</translation>
    </message>
    <message>
        <source>Small rings and every special, at speed.</source>
        <translation>작은 궤도와 모든 특수 별이 빠르게 몰아칩니다.</translation>
    </message>
    <message>
        <source>Five per cent faster every 32 stars, for as long as it plays.</source>
        <translation>플레이하는 동안 별 32개마다 5%씩 빨라집니다.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>대답 없음</translation>
    </message>
    <message>
        <source>A shooter inside</source>
        <translation>방 안의 쏘는 적</translation>
    </message>
    <message>
        <source>One on each side</source>
        <translation>양쪽에 한 명씩</translation>
    </message>
    <message>
        <source>Four ways to open</source>
        <translation>여는 방법 네 가지</translation>
    </message>
    <message>
        <source>A narrow corridor</source>
        <translation>좁은 복도</translation>
    </message>
    <message>
        <source>A half circle</source>
        <translation>반원</translation>
    </message>
    <message>
        <source>After a shooter</source>
        <translation>쏘는 적이 있은 뒤</translation>
    </message>
    <message>
        <source>No flashbang left</source>
        <translation>섬광탄이 없을 때</translation>
    </message>
    <message>
        <source>A shooter beyond the room</source>
        <translation>방 너머의 쏘는 적</translation>
    </message>
    <message>
        <source>Round a bend</source>
        <translation>굽이를 돌아서</translation>
    </message>
    <message>
        <source>Seen and empty</source>
        <translation>다 보았고 비어 있음</translation>
    </message>
    <message>
        <source>A suspect in it</source>
        <translation>복도 안의 용의자</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>나란히</translation>
    </message>
    <message>
        <source>One behind the other</source>
        <translation>앞뒤로</translation>
    </message>
    <message>
        <source>Somebody in the alcove</source>
        <translation>벽감 안의 사람</translation>
    </message>
    <message>
        <source>The handle is on the far side</source>
        <translation>먼 쪽에 있는 손잡이</translation>
    </message>
    <message>
        <source>A civilian in front</source>
        <translation>앞을 가린 민간인</translation>
    </message>
    <message>
        <source>A door in the corner</source>
        <translation>구석에 있는 문</translation>
    </message>
    <message>
        <source>Each to its own corner</source>
        <translation>각자의 구석으로</translation>
    </message>
    <message>
        <source>During the search and after</source>
        <translation>수색 중과 그 뒤</translation>
    </message>
    <message>
        <source>An urgent order</source>
        <translation>긴급 명령</translation>
    </message>
    <message>
        <source>A cabinet before the corner</source>
        <translation>구석 앞의 캐비닛</translation>
    </message>
    <message>
        <source>A door in a corner</source>
        <translation>구석에 난 문</translation>
    </message>
    <message>
        <source>A one-tile door</source>
        <translation>한 칸짜리 문</translation>
    </message>
    <message>
        <source>A wide door</source>
        <translation>넓은 문</translation>
    </message>
    <message>
        <source>The second is nearer</source>
        <translation>세컨드맨이 더 가까울 때</translation>
    </message>
    <message>
        <source>Walk and creep</source>
        <translation>걷기와 신중한 걸음</translation>
    </message>
    <message>
        <source>Walking sideways</source>
        <translation>옆걸음</translation>
    </message>
    <message>
        <source>Each once</source>
        <translation>한 번씩만</translation>
    </message>
    <message>
        <source>Hands up</source>
        <translation>손 든 용의자</translation>
    </message>
    <message>
        <source>Behind a closed door</source>
        <translation>닫힌 문 뒤</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>모퉁이 너머</translation>
    </message>
    <message>
        <source>A late partner</source>
        <translation>늦는 팀원</translation>
    </message>
    <message>
        <source>A partner down</source>
        <translation>쓰러진 팀원</translation>
    </message>
    <message>
        <source>An order to the second</source>
        <translation>세컨드맨이 받은 명령</translation>
    </message>
    <message>
        <source>One member stacks</source>
        <translation>한 명만 스택업</translation>
    </message>
    <message>
        <source>The near spot is taken</source>
        <translation>가까운 자리가 찼을 때</translation>
    </message>
    <message>
        <source>cannot be read as a model: %1</source>
        <translation>모델로 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>cannot make the PNG: %1</source>
        <translation>PNG를 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>%1: %2 and %3.</source>
        <translation>%L1: %2, %3.</translation>
    </message>
    <message>
        <source>%1: %2, but it should be %3 to %4.</source>
        <translation>%L1: 측정값은 %L2인데 기대값은 %3~%4입니다.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>다릅니다</translation>
    </message>
    <message>
        <source>T-junction</source>
        <translation>T자 교차로</translation>
    </message>
    <message>
        <source>its data holds more tiles than its size</source>
        <translation>데이터에 크기보다 많은 타일이 들어 있습니다</translation>
    </message>
    <message>
        <source>the %1 &quot;%2&quot; refers to a %3 in turn, which is past the limit of one link</source>
        <translation>%L1 &quot;%2&quot; 파일이 다시 %L3 파일을 참조합니다. 연결은 한 단계까지만 됩니다</translation>
    </message>
    <message>
        <source>a layer&apos;s data holds more tiles than the limit of %1 x %2</source>
        <translation>레이어 데이터의 타일이 한도인 %1 x %2칸보다 많습니다</translation>
    </message>
    <message>
        <source>a model&apos;s name must end in one of: glb, gltf, obj, fbx</source>
        <translation>모델 파일의 이름은 glb, gltf, obj, fbx 중 하나로 끝나야 합니다</translation>
    </message>
    <message>
        <source>the model has more than the limit of 250,000 nodes</source>
        <translation>모델의 노드가 한도인 250,000개보다 많습니다</translation>
    </message>
    <message>
        <source>the model&apos;s parts hold themselves, or are nested deeper than the limit of 64 levels</source>
        <translation>모델의 요소가 자기 자신을 담고 있거나, 중첩이 한도인 64단계보다 깊습니다</translation>
    </message>
    <message>
        <source>more than the limit of 1,000,000 meta events</source>
        <translation>메타 이벤트가 한도인 1,000,000개보다 많습니다</translation>
    </message>
    <message>
        <source>the file does not tell its length: it is cut short, or was written to a pipe</source>
        <translation>파일에 길이가 적혀 있지 않습니다. 잘렸거나 파이프로 쓴 파일입니다</translation>
    </message>
    <message>
        <source>the file has more than the limit of 2,000,000 notes</source>
        <translation>파일의 노트가 한도인 2,000,000개보다 많습니다</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>UTF-16 파일입니다. UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2), %3</source>
        <translation>&quot;%1&quot; %L2, %L3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2)</source>
        <translation>&quot;%1&quot; %L2</translation>
    </message>
    <message>
        <source>%1 tile</source>
        <translation>%1칸</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1칸</translation>
    </message>
    <message>
        <source>%1 object</source>
        <translation>오브젝트 %1개</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>오브젝트 %1개</translation>
    </message>
    <message>
        <source>It hovers just above a surface, so ink cannot climb it.</source>
        <translation>표면 바로 위에 떠 있어서 잉크가 타고 오르지 못합니다.</translation>
    </message>
    <message>
        <source>this is a document; export to another file</source>
        <translation>이 파일은 문서입니다. 다른 파일로 내보내세요</translation>
    </message>
    <message>
        <source>Of the file&apos;s tiles, door fittings and people.</source>
        <translation>파일의 타일, 문 설정, 사람으로 구한 값입니다.</translation>
    </message>
    <message>
        <source>Last read</source>
        <translation>마지막으로 읽은 내용</translation>
    </message>
    <message>
        <source>What the file held, to tell its changes from those made here.</source>
        <translation>파일에서 바뀐 것과 여기서 바꾼 것을 구별하려고 기억해 둔 파일 내용입니다.</translation>
    </message>
    <message>
        <source>People renamed, as another has their name: %1.</source>
        <translation>다른 사람과 이름이 같아 이름을 바꾼 사람: %1.</translation>
    </message>
    <message>
        <source>The radius of the bomb that the workbench throws next. If unset, one that suits the level. The level export keeps it for the game.</source>
        <translation>워크벤치가 다음에 던질 폭탄의 반지름입니다. 정하지 않으면 레벨에 알맞은 값을 씁니다. 레벨을 내보내면 게임이 쓸 수 있게 함께 담깁니다.</translation>
    </message>
    <message>
        <source>Its lowest %1 m are below the floor, and take no ink.</source>
        <translation>아래쪽 %L1 m가 바닥 밑에 있어 잉크가 묻지 않습니다.</translation>
    </message>
</context>
</TS>
