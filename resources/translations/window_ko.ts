<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>AnatomyCanvas</name>
    <message>
        <source>Anatomy of the burst</source>
        <translation>폭발의 구조</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Seed %1 · ← → step it · click a stamp</source>
        <translation>시드 %1 · ← →로 바꾸기 · 도장을 클릭해 선택</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Variants of the bomb</source>
        <translation>폭탄의 변형</translation>
    </message>
    <message>
        <source>Click a picture to make it so.</source>
        <translation>그림을 클릭하면 그 설정으로 바뀝니다.</translation>
    </message>
    <message>
        <source>Choose a Variant</source>
        <translation>변형 선택</translation>
    </message>
    <message>
        <source>Seed %1, surface walk</source>
        <translation>시드 %1, 표면 걷기</translation>
    </message>
    <message>
        <source>Seed %1, straight ray</source>
        <translation>시드 %1, 곧은 광선</translation>
    </message>
    <message>
        <source>Randomness off</source>
        <translation>난수 끔</translation>
    </message>
    <message>
        <source>%1 · %L2 m²</source>
        <translation>%1 · %L2 m²</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Error</source>
        <translation>오류</translation>
    </message>
</context>
<context>
    <name>CoveragePlot</name>
    <message>
        <source>Coverage over time</source>
        <translation>시간에 따른 점유율</translation>
    </message>
    <message>
        <source>Cover %</source>
        <translation>점유율 %</translation>
    </message>
</context>
<context>
    <name>FairnessPage</name>
    <message>
        <source>Throwing…</source>
        <translation>던지는 중…</translation>
    </message>
    <message>
        <source>Painted area by seed</source>
        <translation>시드별 칠한 넓이</translation>
    </message>
    <message>
        <source>Area painted on open floor, m². Click to try a seed that paints that much.</source>
        <translation>빈 바닥에 칠한 넓이(m²). 클릭하면 그만큼 칠하는 시드를 써 봅니다.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>%L1 seeds paint %L2 m² on average, give or take %L3%. The worst paints %L4% less and the best %L5% more.</source>
        <translation>시드 %L1개가 평균 %L2 m²를 칠하며 편차는 %L3%입니다. 가장 적은 시드는 %L4% 덜, 가장 많은 시드는 %L5% 더 칠합니다.</translation>
    </message>
    <message>
        <source>Next bomb&apos;s radius</source>
        <translation>다음 폭탄의 반지름</translation>
    </message>
    <message>
        <source>Make It Fair</source>
        <translation>공정하게 만들기</translation>
    </message>
    <message>
        <source>Make It Fair at %L1 m</source>
        <translation>%L1 m로 공정하게 만들기</translation>
    </message>
    <message>
        <source>Ticks Equal area, and gives each bomb the radius at which it paints today&apos;s average.</source>
        <translation>넓이 맞춤을 켜고, 각 폭탄이 지금의 평균만큼 칠하도록 반지름을 맞춥니다.</translation>
    </message>
    <message>
        <source>The texels are coarse for so small a bomb: for 1%, raise Ink density to %L1.</source>
        <translation>이렇게 작은 폭탄에는 텍셀이 거칩니다. 1% 안에 들려면 잉크 밀도를 %L1(으)로 올리세요.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Documents and files to import (%1)</source>
        <translation>문서와 가져올 파일 (%1)</translation>
    </message>
    <message>
        <source>Playbench documents (%1)</source>
        <translation>Playbench 문서 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Files to import (%1)</source>
        <translation>가져올 파일 (%1)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>%1 documents (*%2)</source>
        <translation>%1 문서 (*%2)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>저장하지 않은 변경</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Changed by Another Program</source>
        <translation>다른 프로그램이 바꾼 파일</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved changes to it.

If you reload it, Undo brings your version back.</source>
        <translation>%1 파일이 디스크에서 바뀌었는데, 저장하지 않은 변경 내용이 있습니다.

다시 읽더라도 실행 취소로 지금의 내용을 되찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>다시 읽기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>내 것 유지(&amp;K)</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was read. Saving replaces those changes.</source>
        <translation>%1 파일이 읽은 뒤에 디스크에서 바뀌었습니다. 저장하면 그 변경을 덮어씁니다.</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>그래도 저장(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
</context>
<context>
    <name>LawPlot</name>
    <message>
        <source>Distance, m. The line is 1 / √distance.</source>
        <translation>거리(m). 선은 1 / √거리</translation>
    </message>
    <message>
        <source>Droplet width, cm</source>
        <translation>방울 너비(cm)</translation>
    </message>
    <message>
        <source>Impact angle, °. The line is its sine.</source>
        <translation>충돌각(°). 선은 사인값</translation>
    </message>
    <message>
        <source>Width / length</source>
        <translation>너비 / 길이</translation>
    </message>
</context>
<context>
    <name>ParameterHelp</name>
    <message>
        <source>off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>on</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>Range: %1 to %2</source>
        <translation>범위: %1~%2</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>기본값: %1</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>키: %1</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>and %L1 more</source>
        <translation>외 %L1개</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>저장하지 않은 작업 복구</translation>
    </message>
    <message>
        <source>Playbench ended before this work was saved:

%1

Recovering opens it, and changes no file until you save.</source>
        <translation>다음 작업을 저장하기 전에 Playbench가 종료되었습니다.

%1

복구하면 작업을 다시 열며, 저장하기 전에는 어떤 파일도 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>복구(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>다음에 묻기(&amp;N)</translation>
    </message>
    <message>
        <source>%1 cannot be recovered. %2</source>
        <translation>%1 문서를 복구할 수 없습니다. %2</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
</context>
<context>
    <name>Relinking</name>
    <message>
        <source>Find %1</source>
        <translation>%1 찾기</translation>
    </message>
    <message>
        <source>Find the File…</source>
        <translation>파일 찾기…</translation>
    </message>
</context>
<context>
    <name>SeedGallery</name>
    <message>
        <source>Stains by seed</source>
        <translation>시드별 얼룩</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>%1 · %L2 m²</source>
        <translation>%1 · %L2 m²</translation>
    </message>
    <message>
        <source>The thrown bomb, of radius %L1 m. Click a stain to give it that seed.</source>
        <translation>반지름 %L1 m인 던진 폭탄입니다. 얼룩을 클릭하면 그 시드를 씁니다.</translation>
    </message>
    <message>
        <source>The next bomb, of radius %L1 m. Click a stain to give it that seed.</source>
        <translation>반지름 %L1 m인 다음 폭탄입니다. 얼룩을 클릭하면 그 시드를 씁니다.</translation>
    </message>
</context>
<context>
    <name>StampTable</name>
    <message>
        <source>Stamps</source>
        <translation>도장</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>부분</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>Size, cm</source>
        <translation>크기(cm)</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>The feature that the stamp belongs to</source>
        <translation>도장이 속한 부분</translation>
    </message>
    <message>
        <source>Its direction from the burst</source>
        <translation>터진 자리에서 본 방향</translation>
    </message>
    <message>
        <source>Its distance from the burst, in metres</source>
        <translation>터진 자리에서의 거리(미터)</translation>
    </message>
    <message>
        <source>Its length and width</source>
        <translation>길이와 너비</translation>
    </message>
    <message>
        <source>The direction of its length</source>
        <translation>긴 축의 방향</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>%L1×%L2</source>
        <translation>%L1×%L2</translation>
    </message>
</context>
<context>
    <name>SurfacesPage</name>
    <message>
        <source>Unfolded surfaces</source>
        <translation>펼친 표면</translation>
    </message>
    <message>
        <source>%L1 charts · %L2 texels a metre</source>
        <translation>차트 %L1개 · 미터당 %L2텍셀</translation>
    </message>
    <message>
        <source>, shown at 1/%1</source>
        <translation>, 1/%1로 표시</translation>
    </message>
    <message>
        <source> · wheel to zoom · drag to pan</source>
        <translation> · 휠로 확대 · 끌어서 이동</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Orange</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>분홍</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <translation>%1 %L2%</translation>
    </message>
</context>
<context>
    <name>TrackCommands</name>
    <message>
        <source>Song</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>Change Ring</source>
        <translation>궤도 변경</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>종류 변경</translation>
    </message>
    <message>
        <source>Insert a Star After</source>
        <translation>뒤에 별 삽입</translation>
    </message>
    <message>
        <source>Lock to the Beat</source>
        <translation>박에 고정</translation>
    </message>
    <message>
        <source>Unlock and Reset to the Seed</source>
        <translation>고정을 풀고 시드대로 되돌리기</translation>
    </message>
    <message>
        <source>Selected Stars</source>
        <translation>선택한 별</translation>
    </message>
    <message>
        <source>Add or Remove a Hit at the Playhead</source>
        <translation>재생 위치에 히트 추가/제거</translation>
    </message>
    <message>
        <source>Add a Tempo Change at the Playhead</source>
        <translation>재생 위치에 템포 변화 추가</translation>
    </message>
    <message>
        <source>Back a Snap</source>
        <translation>한 스냅 뒤로</translation>
    </message>
    <message>
        <source>Forwards a Snap</source>
        <translation>한 스냅 앞으로</translation>
    </message>
    <message>
        <source>Select &amp;All Stars</source>
        <translation>모든 별 선택</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>자동 플레이</translation>
    </message>
    <message>
        <source>Tap a Rhythm In</source>
        <translation>리듬 두드려 넣기</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>보정…</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>메트로놈</translation>
    </message>
    <message>
        <source>Loop the Selection or Four Bars</source>
        <translation>선택 구간 또는 네 마디 반복</translation>
    </message>
    <message>
        <source>Loop From Here</source>
        <translation>여기부터 반복</translation>
    </message>
    <message>
        <source>Loop To Here</source>
        <translation>여기까지 반복</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>구간 반복</translation>
    </message>
    <message>
        <source>Reroll the Unlocked Stars</source>
        <translation>고정하지 않은 별 다시 뽑기</translation>
    </message>
    <message>
        <source>Search Seeds…</source>
        <translation>시드 검색…</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>시드 변경</translation>
    </message>
    <message>
        <source>Make It Today&apos;s Daily</source>
        <translation>오늘의 데일리로 만들기</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>New %1</source>
        <translation>새 %1</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>다시 내보내기</translation>
    </message>
    <message>
        <source>Export on Sa&amp;ve</source>
        <translation>저장할 때 내보내기</translation>
    </message>
    <message>
        <source>&amp;Report This Moment…</source>
        <translation>이 순간 보고하기…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>실행 취소 %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>다시 실행 %1</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>어두운 테마</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>밝은 테마</translation>
    </message>
    <message>
        <source>&amp;Explain This Control</source>
        <translation>이 컨트롤 설명</translation>
    </message>
    <message>
        <source>&amp;About Playbench</source>
        <translation>Playbench 정보</translation>
    </message>
    <message>
        <source>About Playbench</source>
        <translation>Playbench 정보</translation>
    </message>
    <message>
        <source>Playbench %1

Design, debug and export rhythm tracks, ink splats and CQB doctrine.

The workbench is under the GPL, version 3. The runtime that games embed is under the MIT licence.</source>
        <translation>Playbench %1

리듬 트랙, 잉크 얼룩, CQB 교리를 설계하고 디버그하고 내보냅니다.

워크벤치는 GPL 버전 3을, 게임에 넣는 런타임은 MIT 라이선스를 따릅니다.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Stacking up.</source>
        <translation>스택업한다.</translation>
    </message>
    <message>
        <source>Moving.</source>
        <translation>이동한다.</translation>
    </message>
    <message>
        <source>Going to clear the room.</source>
        <translation>방 클리어하러 간다.</translation>
    </message>
    <message>
        <source>Going to clear the building.</source>
        <translation>건물 클리어 시작한다.</translation>
    </message>
    <message>
        <source>Contact, suspect %1!</source>
        <translation>접촉, 용의자 %1!</translation>
    </message>
    <message>
        <source>Civilian, %1.</source>
        <translation>민간인 발견, %1.</translation>
    </message>
    <message>
        <source>Flashbang out! %L1 left.</source>
        <translation>섬광탄 투척! %L1개 남았다.</translation>
    </message>
    <message>
        <source>%1 is in cuffs.</source>
        <translation>%1 체포 완료.</translation>
    </message>
    <message>
        <source>Clear!</source>
        <translation>클리어!</translation>
    </message>
    <message>
        <source>Corridor secure.</source>
        <translation>복도 확보.</translation>
    </message>
    <message>
        <source>Corridor no longer secure!</source>
        <translation>복도 확보 해제!</translation>
    </message>
    <message>
        <source>%1 is down!</source>
        <translation>%1 쓰러졌다!</translation>
    </message>
    <message>
        <source>Police! Drop your weapon!</source>
        <translation>경찰이다! 무기 버려!</translation>
    </message>
    <message>
        <source>Get down!</source>
        <translation>엎드려!</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>진행 불가: %1.</translation>
    </message>
    <message>
        <source>[%1, %2]</source>
        <translation>[%1, %2]</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>%1 이동</translation>
    </message>
    <message>
        <source>Clear building</source>
        <translation>건물 클리어</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 클리어</translation>
    </message>
    <message>
        <source>Stack at %1</source>
        <translation>%1 스택업</translation>
    </message>
    <message>
        <source>Order %1: Urgent</source>
        <translation>명령 %1: 긴급</translation>
    </message>
    <message>
        <source>Order %1: %2</source>
        <translation>명령 %1: %2</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: 예</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: 아니요</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (threshold %2)</source>
        <translation>%1 (기준 %2)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>%1 at %2 · cleared %L3 · arrested %L4 · shot %L5 · at large %L6 · violations %L7</source>
        <translation>%2 %1 · 클리어 %L3 · 체포 %L4 · 쓰러짐 %L5 · 미검거 %L6 · 위반 %L7</translation>
    </message>
</context>
<context>
    <name>playbench::Application</name>
    <message>
        <source>Save a picture of the window and exit.</source>
        <translation>창의 그림을 저장하고 끝냅니다.</translation>
    </message>
    <message>
        <source>The playhead&apos;s time in the picture.</source>
        <translation>그림에 담을 재생 위치입니다.</translation>
    </message>
    <message>
        <source>Design, debug and export rhythm tracks, ink splats and CQB doctrine.</source>
        <translation>리듬 트랙, 잉크 얼룩, CQB 교리를 설계하고 디버그하고 내보냅니다.</translation>
    </message>
    <message>
        <source>Documents to open: paths, or example:NAME.</source>
        <translation>열 문서: 경로 또는 example:NAME.</translation>
    </message>
    <message>
        <source>The theme for this run: dark or light.</source>
        <translation>이번 실행의 테마: dark 또는 light.</translation>
    </message>
    <message>
        <source>The language for this run: en or ko.</source>
        <translation>이번 실행의 언어: en 또는 ko.</translation>
    </message>
</context>
<context>
    <name>playbench::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>명령의 몇 글자를 입력하세요</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
</context>
<context>
    <name>playbench::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translation>명령 검색</translation>
    </message>
</context>
<context>
    <name>playbench::DocumentPage</name>
    <message>
        <source>Running…</source>
        <translation>실행 중…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>진단</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>진단 (%L1)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>선택 해제</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>배치 초기화</translation>
    </message>
    <message>
        <source>&amp;First Steps in This Lab</source>
        <translation>이 실험실의 첫걸음</translation>
    </message>
</context>
<context>
    <name>playbench::DocumentTabs</name>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>문서</translation>
    </message>
</context>
<context>
    <name>playbench::FileExporter</name>
    <message>
        <source>Export %1 once, and each save will repeat that export.</source>
        <translation>%1 문서를 한 번 내보내면, 저장할 때마다 같은 내보내기를 반복합니다.</translation>
    </message>
    <message>
        <source>Finishing the export…</source>
        <translation>내보내기를 마치는 중…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 내보냄</translation>
    </message>
</context>
<context>
    <name>playbench::FileOpener</name>
    <message>
        <source>Untitled %1</source>
        <translation>제목 없는 %1</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 파일을 가져왔습니다.</translation>
    </message>
    <message>
        <source>Its note: %1</source>
        <translation>메모: %1</translation>
    </message>
    <message>
        <source>Replayed the report to %1, with the same hash.</source>
        <translation>보고서를 %1까지 재현했으며 해시가 같습니다.</translation>
    </message>
</context>
<context>
    <name>playbench::FileSaver</name>
    <message>
        <source>%1: it is open in another tab; close that first, or choose another name</source>
        <translation>%1: 다른 탭에 열려 있습니다. 그 탭을 먼저 닫거나 다른 이름을 고르세요</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장하는 중…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장함</translation>
    </message>
</context>
<context>
    <name>playbench::FileWatch</name>
    <message>
        <source>%1 is no longer on disk. Save it to keep it.</source>
        <translation>%1 파일이 디스크에 없습니다. 남겨 두려면 저장하세요.</translation>
    </message>
    <message>
        <source>%1 has changed on disk, but cannot be reloaded: %2</source>
        <translation>%1 파일이 디스크에서 바뀌었지만 다시 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>it now belongs to another lab</source>
        <translation>이제 다른 실험실의 문서입니다</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 읽기</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 다시 읽음</translation>
    </message>
</context>
<context>
    <name>playbench::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>진단</translation>
    </message>
    <message>
        <source>Nothing to report.</source>
        <translation>알릴 내용이 없습니다.</translation>
    </message>
</context>
<context>
    <name>playbench::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
</context>
<context>
    <name>playbench::KeyPointer</name>
    <message>
        <source>Enter: show the pointer, then click · arrows: move it · Shift+arrows: drag · Ctrl+arrows: pan · + and −: zoom · Shift+F10: right-click · Esc: hide it</source>
        <translation>Enter: 포인터 표시, 클릭 · 방향키: 이동 · Shift+방향키: 끌기 · Ctrl+방향키: 화면 이동 · +, −: 확대/축소 · Shift+F10: 오른쪽 클릭 · Esc: 숨기기</translation>
    </message>
</context>
<context>
    <name>playbench::MenuBar</name>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>최근 파일 열기</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>창(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>목록 지우기</translation>
    </message>
    <message>
        <source>&amp;%1</source>
        <translation>%1(&amp;L)</translation>
    </message>
</context>
<context>
    <name>playbench::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>playbench::ObjectList</name>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
</context>
<context>
    <name>playbench::ObjectModel</name>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
</context>
<context>
    <name>playbench::OpenDocument</name>
    <message>
        <source>Pick a seed at random</source>
        <translation>시드를 무작위로 고르기</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>Reset %1 to %2</source>
        <translation>%1 초기화: %2</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>playbench::Recovery</name>
    <message>
        <source>Unsaved work is not protected against a crash, so save often. %1</source>
        <translation>저장하지 않은 작업을 비정상 종료에서 보호할 수 없으니 자주 저장하세요. %1</translation>
    </message>
</context>
<context>
    <name>playbench::ReportDialog</name>
    <message>
        <source>Report This Moment</source>
        <translation>이 순간 보고하기</translation>
    </message>
    <message>
        <source>The report holds the document and a picture of the window. Opening it replays to %1.</source>
        <translation>보고서에는 문서와 창의 그림이 담깁니다. 보고서를 열면 %1까지 재현합니다.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>What looks wrong?</source>
        <translation>무엇이 이상한가요?</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Reports (*%1)</source>
        <translation>보고서 (*%1)</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 파일이 이미 있습니다. 덮어쓸까요?</translation>
    </message>
    <message>
        <source>There is nothing to report until the document has run.</source>
        <translation>문서를 실행한 뒤에야 보고할 수 있습니다.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장함</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장하는 중…</translation>
    </message>
</context>
<context>
    <name>playbench::Shell</name>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>명령 검색…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>단축키…</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>다음 탭</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>이전 탭</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>편집 기록</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>처음 연 상태</translation>
    </message>
    <message>
        <source>Undo &amp;History</source>
        <translation>편집 기록</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새로 만들기</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>기본 도구</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>여는 중…</translation>
    </message>
    <message>
        <source>Exporting, %1</source>
        <translation>내보내는 중, %1</translation>
    </message>
    <message>
        <source>Running, at %1</source>
        <translation>실행 중, %1</translation>
    </message>
    <message>
        <source>%1[*] – Playbench</source>
        <translation>%1[*] – Playbench</translation>
    </message>
    <message>
        <source>Playbench[*]</source>
        <translation>Playbench[*]</translation>
    </message>
</context>
<context>
    <name>playbench::ShortcutsDialog</name>
    <message>
        <source>A lab&apos;s own commands are listed while one of its documents shows.</source>
        <translation>각 실험실의 명령은 그 실험실의 문서를 보고 있을 때 나옵니다.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>모두 초기화(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>키(&amp;K):</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>키 없음(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>초기화(&amp;R)</translation>
    </message>
    <message>
        <source>%1 no longer runs “%2”.</source>
        <translation>이제 %1 키는 “%2” 명령을 실행하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>playbench::StartPage</name>
    <message>
        <source>Recent</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예제</translation>
    </message>
</context>
<context>
    <name>playbench::StatusBar</name>
    <message>
        <source>The same on every machine, and the same as the command line&apos;s</source>
        <translation>어느 컴퓨터에서나 같고, 명령줄의 값과도 같습니다</translation>
    </message>
    <message>
        <source>Click an example to see it play.</source>
        <translation>예제를 클릭하면 바로 재생됩니다.</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>시드 %1</translation>
    </message>
    <message>
        <source>Hash %1</source>
        <translation>해시 %1</translation>
    </message>
    <message>
        <source>Not run: the stage shows an earlier result</source>
        <translation>실행되지 않음: 화면은 이전 결과입니다</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>playbench::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
</context>
<context>
    <name>playbench::Transport</name>
    <message>
        <source>Go to Start</source>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>재생/일시 정지</translation>
    </message>
    <message>
        <source>Step Forwards</source>
        <translation>한 단계 앞으로</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>끝으로</translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation>재생 속도</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::AreaSelection</name>
    <message>
        <source>Select the Whole Map</source>
        <translation>맵 전체 선택</translation>
    </message>
    <message>
        <source>Erase Area</source>
        <translation>영역 지우기</translation>
    </message>
    <message>
        <source>The clipboard holds no part of a floor plan. Select one with the Area tool, and copy it.</source>
        <translation>클립보드에 평면도 조각이 없습니다. 영역 도구로 선택한 뒤 복사하세요.</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::CodePage</name>
    <message>
        <source>The rule&apos;s code</source>
        <translation>규칙의 코드</translation>
    </message>
    <message>
        <source>Show the code in a wide window</source>
        <translation>넓은 창에서 코드 보기</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::CqbView</name>
    <message>
        <source>Why did my squad stop at that door?</source>
        <translation>우리 분대는 왜 저 문 앞에서 멈췄을까?</translation>
    </message>
    <message>
        <source>Map Source…</source>
        <translation>맵 원본…</translation>
    </message>
    <message>
        <source>Read the Map Again</source>
        <translation>맵 다시 읽기</translation>
    </message>
    <message>
        <source>Crop the Map</source>
        <translation>맵 여백 자르기</translation>
    </message>
    <message>
        <source>Crop Map</source>
        <translation>맵 여백 자르기</translation>
    </message>
    <message>
        <source>Show Plots instead of Phases</source>
        <translation>단계 대신 그래프 보기</translation>
    </message>
    <message>
        <source>Turn This Run into a Test</source>
        <translation>이 실행을 테스트로 만들기</translation>
    </message>
    <message>
        <source>Stress Test in Generated Buildings…</source>
        <translation>생성한 건물에서 스트레스 테스트…</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Make Test</source>
        <translation>테스트 만들기</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>스트레스</translation>
    </message>
    <message>
        <source>Show Sight Cones</source>
        <translation>시야 표시</translation>
    </message>
    <message>
        <source>Show What Was Seen</source>
        <translation>이미 본 곳 표시</translation>
    </message>
    <message>
        <source>Show Paths and Spots</source>
        <translation>경로와 자리 표시</translation>
    </message>
    <message>
        <source>Show What Is in Sight of the Pointer</source>
        <translation>포인터에서 보이는 곳 표시</translation>
    </message>
    <message>
        <source>Show the Whole Plan</source>
        <translation>평면도 전체 보기</translation>
    </message>
    <message>
        <source>Step Back to the Last Rule</source>
        <translation>이전 규칙으로</translation>
    </message>
    <message>
        <source>Step to the Next Rule</source>
        <translation>다음 규칙으로</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>교리</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>무전</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>포인트맨</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>세컨드맨</translation>
    </message>
    <message>
        <source>%1, down</source>
        <translation>%1, 쓰러짐</translation>
    </message>
    <message>
        <source>Handle: %1</source>
        <translation>손잡이: %1</translation>
    </message>
    <message>
        <source>Add a Door</source>
        <translation>문 추가</translation>
    </message>
    <message>
        <source>Fill with Wall</source>
        <translation>벽으로 채우기</translation>
    </message>
    <message>
        <source>Move Them to the Nearest Floor</source>
        <translation>가장 가까운 바닥으로 옮기기</translation>
    </message>
    <message>
        <source>Clear the Whole Building</source>
        <translation>건물 전체 클리어</translation>
    </message>
    <message>
        <source>Switch All Rules On</source>
        <translation>모든 규칙 켜기</translation>
    </message>
    <message>
        <source>Unlink the Map</source>
        <translation>맵 연결 끊기</translation>
    </message>
    <message>
        <source>Remove Fittings without a Door</source>
        <translation>문이 없는 문 설정 제거</translation>
    </message>
    <message>
        <source>Double the Time Limit</source>
        <translation>제한 시간을 두 배로</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>이유 보기</translation>
    </message>
    <message>
        <source>Press Space to watch the squad, or click a door to give it an order.
Draw rooms, doors and people with the tools on the left.
Drop a Tiled map on the window to clear your own building.</source>
        <translation>Space로 분대를 지켜보거나, 문을 클릭해 명령을 내리세요.
왼쪽의 도구로 방, 문, 사람을 그리세요.
Tiled 맵을 창에 끌어다 놓으면 직접 만든 건물을 클리어합니다.</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::DebugBar</name>
    <message>
        <source>Go to the Last Breakpoint Hit</source>
        <translation>이전 중단점으로</translation>
    </message>
    <message>
        <source>Go to the Next Breakpoint Hit</source>
        <translation>다음 중단점으로</translation>
    </message>
    <message>
        <source>Keep This Run as a Ghost</source>
        <translation>이 실행을 고스트로 남기기</translation>
    </message>
    <message>
        <source>Go to Where the Runs Part</source>
        <translation>두 실행이 갈리는 곳으로</translation>
    </message>
    <message>
        <source>Pause when a rule begins to apply, a phase begins or a monitor fires</source>
        <translation>규칙이 적용되기 시작하거나, 단계가 시작되거나, 위반이 감지되면 멈춥니다</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>고스트</translation>
    </message>
    <message>
        <source>No hit after this moment</source>
        <translation>이후에는 걸리는 중단점 없음</translation>
    </message>
    <message>
        <source>No hit before this moment</source>
        <translation>이전에는 걸리는 중단점 없음</translation>
    </message>
    <message>
        <source>On a Violation</source>
        <translation>위반이 생길 때</translation>
    </message>
    <message>
        <source>On a Phase</source>
        <translation>단계가 시작될 때</translation>
    </message>
    <message>
        <source>On a Rule</source>
        <translation>규칙이 적용될 때</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>모두 제거</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>중단점</translation>
    </message>
    <message>
        <source>Break (%L1)</source>
        <translation>중단점 (%L1)</translation>
    </message>
    <message>
        <source>a violation</source>
        <translation>위반</translation>
    </message>
    <message>
        <source>Stopped on %1</source>
        <translation>%1에서 멈춤</translation>
    </message>
    <message>
        <source>The runs part at %1</source>
        <translation>%1부터 갈림</translation>
    </message>
    <message>
        <source>Same as the ghost</source>
        <translation>고스트와 같음</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::Debugger</name>
    <message>
        <source>The document has changed since its last run. Wait for the new one, and try again.</source>
        <translation>마지막 실행 뒤에 문서가 바뀌었습니다. 새 실행이 끝나면 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Make Test</source>
        <translation>테스트 만들기</translation>
    </message>
    <message>
        <source>The run is now a test with %L1 expectations, listed on the left. Once saved, playbench-cli check fails whenever one is not met.</source>
        <translation>이 실행이 기대값 %L1개를 가진 테스트가 되었습니다. 왼쪽 목록에서 볼 수 있습니다. 저장하고 나면 하나라도 어긋날 때 playbench-cli check가 실패합니다.</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::DoctrinePanel</name>
    <message>
        <source>On</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>Pause when this rule begins to apply</source>
        <translation>이 규칙이 적용되기 시작하면 멈춥니다</translation>
    </message>
    <message>
        <source>Switch the rule off to see what the squad does without it.</source>
        <translation>규칙을 끄면 분대가 그 규칙 없이 어떻게 움직이는지 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>본문</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Switch Rule On</source>
        <translation>규칙 켜기</translation>
    </message>
    <message>
        <source>Switch Rule Off</source>
        <translation>규칙 끄기</translation>
    </message>
    <message>
        <source>Presets, and what the doctrine does not use</source>
        <translation>프리셋, 그리고 교리가 쓰지 않는 것</translation>
    </message>
    <message>
        <source>The Whole Doctrine</source>
        <translation>교리 전체</translation>
    </message>
    <message>
        <source>Rush and Cross</source>
        <translation>뛰어들며 엇갈리기</translation>
    </message>
    <message>
        <source>What Is Not Used, and Why…</source>
        <translation>쓰지 않는 것과 그 이유…</translation>
    </message>
    <message>
        <source>Not Used</source>
        <translation>쓰지 않음</translation>
    </message>
    <message>
        <source>Never asked in this run</source>
        <translation>이 실행에서는 검토된 적 없음</translation>
    </message>
    <message>
        <source>Last asked at %1</source>
        <translation>마지막 검토: %1</translation>
    </message>
    <message>
        <source>First asked at %1</source>
        <translation>첫 검토: %1</translation>
    </message>
    <message>
        <source>The rule&apos;s text</source>
        <translation>규칙의 본문</translation>
    </message>
    <message>
        <source>When off: %1</source>
        <translation>끄면: %1</translation>
    </message>
    <message>
        <source>Applies now to %1</source>
        <translation>지금 %1에게 적용됨</translation>
    </message>
    <message>
        <source>Does not apply now to %1</source>
        <translation>지금 %1에게 적용되지 않음</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::FailingTests</name>
    <message>
        <source>and %L1 more</source>
        <translation>외 %L1개</translation>
    </message>
    <message>
        <source>✗ Tests fail for: %1</source>
        <translation>✗ 테스트가 실패하는 규칙: %1</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::MapLink</name>
    <message>
        <source>Reload Map</source>
        <translation>맵 다시 읽기</translation>
    </message>
    <message>
        <source>Change Map Source</source>
        <translation>맵 원본 변경</translation>
    </message>
    <message>
        <source>Unlink Map</source>
        <translation>맵 연결 끊기</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>맵을 읽는 중…</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. To follow it, choose Read the Map Again in the CQB menu.</source>
        <translation>%1 파일이 읽은 뒤에 바뀌었습니다. 반영하려면 CQB 메뉴에서 맵 다시 읽기를 고르세요.</translation>
    </message>
    <message>
        <source>Read %1 again. Undo brings the old map back.</source>
        <translation>%1 파일을 다시 읽었습니다. 실행 취소하면 이전 맵으로 돌아갑니다.</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::OrderMenu</name>
    <message>
        <source>From %1 on:</source>
        <translation>%1부터:</translation>
    </message>
    <message>
        <source>Open and Clear</source>
        <translation>열고 클리어</translation>
    </message>
    <message>
        <source>Kick and Clear</source>
        <translation>차고 클리어</translation>
    </message>
    <message>
        <source>Flashbang and Clear</source>
        <translation>섬광탄 던지고 클리어</translation>
    </message>
    <message>
        <source>Blow with C2 and Clear</source>
        <translation>C2로 폭파하고 클리어</translation>
    </message>
    <message>
        <source>Clear Urgently</source>
        <translation>긴급 클리어</translation>
    </message>
    <message>
        <source>Stack Up: %1</source>
        <translation>스택업: %1</translation>
    </message>
    <message>
        <source>Move Here: %1</source>
        <translation>여기로 이동: %1</translation>
    </message>
    <message>
        <source>Clear the Whole Building</source>
        <translation>건물 전체 클리어</translation>
    </message>
    <message>
        <source>Remove This Door&apos;s Orders</source>
        <translation>이 문의 명령 제거</translation>
    </message>
    <message>
        <source>Remove Orders</source>
        <translation>명령 제거</translation>
    </message>
    <message>
        <source>Set Handle and Swing</source>
        <translation>손잡이와 열리는 쪽 설정</translation>
    </message>
    <message>
        <source>Fit Door</source>
        <translation>문 설정</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::PhaseTimeline</name>
    <message>
        <source>Click a door to give the squad an order.</source>
        <translation>문을 클릭해 분대에 명령을 내리세요.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, %2~%3</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::PlanStage</name>
    <message>
        <source>Floor plan</source>
        <translation>평면도</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2칸</translation>
    </message>
    <message>
        <source>Ghost: %1</source>
        <translation>고스트: %1</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::Playback</name>
    <message>
        <source>Give Order</source>
        <translation>명령 내리기</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::RadioLog</name>
    <message>
        <source>Radio log</source>
        <translation>무전 기록</translation>
    </message>
    <message>
        <source>%1  %2: %3</source>
        <translation>%1  %2: %3</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::RuleBoard</name>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>The bright lamp is the rule in force; dim ones apply as well. Click a rule to read it.</source>
        <translation>밝은 칸이 지금 따르는 규칙이고, 흐린 칸도 함께 적용됩니다. 규칙을 클릭하면 내용을 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::RunPlot</name>
    <message>
        <source>Plot of the run</source>
        <translation>실행 그래프</translation>
    </message>
    <message>
        <source>Separation, px</source>
        <translation>간격(px)</translation>
    </message>
    <message>
        <source>Speed, px/s</source>
        <translation>속도(px/s)</translation>
    </message>
    <message>
        <source>Gaze error, rad</source>
        <translation>시선 오차(rad)</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::SourceWindow</name>
    <message>
        <source>Map Source</source>
        <translation>맵 원본</translation>
    </message>
    <message>
        <source>A tile&apos;s number outranks its class, which outranks its layer. The rest is floor. Each change, and each save of the file, reads the map again and replaces tiles that were painted here.</source>
        <translation>타일 번호가 클래스보다, 클래스가 레이어보다 우선합니다. 나머지는 바닥입니다. 여기서 바꾸거나 파일을 저장할 때마다 맵을 다시 읽으며, 직접 칠한 칸은 덮어씁니다.</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>파일의 항목</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>용도</translation>
    </message>
    <message>
        <source>Parts of the map</source>
        <translation>맵의 항목</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>다시 읽기</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>연결 끊기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Not said</source>
        <translation>지정 안 함</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>가구</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>복도</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>빈 칸</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>타일 %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>레이어 %1</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>클래스 %1</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::StressWindow</name>
    <message>
        <source>With shooters</source>
        <translation>쏘는 적 포함</translation>
    </message>
    <message>
        <source>Each seed gives a building with people in it, which the squad is to clear under this document&apos;s doctrine and world.</source>
        <translation>시드마다 사람이 있는 건물을 하나 만들고, 분대가 이 문서의 교리와 월드 설정으로 클리어합니다.</translation>
    </message>
    <message>
        <source>Stress Test</source>
        <translation>스트레스 테스트</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Open the Whole Building</source>
        <translation>건물 전체 열기</translation>
    </message>
    <message>
        <source>That of the chosen failure, or else of the first seed</source>
        <translation>고른 실패의 건물을, 고른 것이 없으면 첫 시드의 건물을 엽니다</translation>
    </message>
    <message>
        <source>&amp;Buildings</source>
        <translation>건물 수(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;from seed</source>
        <translation>시작 시드(&amp;F)</translation>
    </message>
    <message>
        <source>Click a failure to open it, shrunk to a small scenario.</source>
        <translation>실패를 클릭하면 작은 시나리오로 줄여서 엽니다.</translation>
    </message>
    <message>
        <source>%L1 buildings: %L2 done, %L3 squad down, %L4 failed.</source>
        <translation>건물 %L1개: 완료 %L2, 분대 전멸 %L3, 실패 %L4.</translation>
    </message>
    <message>
        <source>Never fired: %1</source>
        <translation>한 번도 적용되지 않음: %1</translation>
    </message>
    <message>
        <source>Seed %1: %2 at %3</source>
        <translation>시드 %1: %3에 %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::TestPage</name>
    <message>
        <source>Expected</source>
        <translation>기대값</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>측정값</translation>
    </message>
    <message>
        <source>Rule off</source>
        <translation>규칙 끔</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The rule&apos;s tests</source>
        <translation>규칙의 테스트</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Open the scenario %1 in a tab</source>
        <translation>%1 시나리오를 탭으로 열기</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::ToolBox</name>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Click a door to give an order. Drag people to move them. Right-click the floor to send a member there.</source>
        <translation>문을 클릭해 명령을 내리고, 사람을 끌어서 옮기세요. 바닥을 오른쪽 클릭하면 분대원을 그리로 보냅니다.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>경로 그리기</translation>
    </message>
    <message>
        <source>Drag from a member to draw its way. It sets off at the playhead, and the run goes on from there.</source>
        <translation>분대원에서부터 끌어 길을 그리세요. 재생 위치에서 출발하고, 실행은 거기서 이어집니다.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>Move or Paste Area</source>
        <translation>영역 이동/붙여넣기</translation>
    </message>
    <message>
        <source>Drag out an area, then drag it elsewhere, or cut, copy or delete it. A click puts down what was pasted.</source>
        <translation>영역을 끌어 선택한 뒤 옮기거나 잘라내기, 복사, 삭제하세요. 붙여넣은 것은 클릭해서 내려놓습니다.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>방</translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation>방 그리기</translation>
    </message>
    <message>
        <source>Drag out a room&apos;s floor, anywhere: it gets its walls, and the map grows. Overlap a room to extend it.</source>
        <translation>아무 곳에나 방의 바닥을 끌어 그리세요. 벽이 둘리고 맵이 넓어집니다. 다른 방과 겹치면 그 방이 늘어납니다.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Paint Wall</source>
        <translation>벽 칠하기</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Paint Door</source>
        <translation>문 칠하기</translation>
    </message>
    <message>
        <source>A door goes in a wall between two rooms. Door tiles side by side make one wide door.</source>
        <translation>문은 두 방 사이의 벽에 놓습니다. 나란히 놓은 문은 넓은 문 하나가 됩니다.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Paint Floor</source>
        <translation>바닥 칠하기</translation>
    </message>
    <message>
        <source>Floor also rubs out a wall, a door or furniture.</source>
        <translation>바닥으로 벽, 문, 가구를 지울 수도 있습니다.</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>복도</translation>
    </message>
    <message>
        <source>Paint Corridor</source>
        <translation>복도 칠하기</translation>
    </message>
    <message>
        <source>The squad secures a corridor, and guards its rear until then.</source>
        <translation>분대는 복도를 확보하며, 그 전까지는 후방을 경계합니다.</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>가구</translation>
    </message>
    <message>
        <source>Paint Furniture</source>
        <translation>가구 칠하기</translation>
    </message>
    <message>
        <source>Furniture blocks movement but not sight.</source>
        <translation>가구는 이동을 막지만 시야는 막지 않습니다.</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>분대</translation>
    </message>
    <message>
        <source>Place Member</source>
        <translation>분대원 배치</translation>
    </message>
    <message>
        <source>Click the floor to place the point, then the second. Further clicks move them by turns.</source>
        <translation>바닥을 클릭해 포인트맨과 세컨드맨을 차례로 놓으세요. 더 클릭하면 번갈아 옮깁니다.</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>용의자</translation>
    </message>
    <message>
        <source>Place Suspect</source>
        <translation>용의자 배치</translation>
    </message>
    <message>
        <source>Click the floor to place a suspect, and choose their behaviour in the inspector.</source>
        <translation>바닥을 클릭해 용의자를 놓고, 인스펙터에서 행동을 고르세요.</translation>
    </message>
    <message>
        <source>Civilian</source>
        <translation>민간인</translation>
    </message>
    <message>
        <source>Place Civilian</source>
        <translation>민간인 배치</translation>
    </message>
    <message>
        <source>Click the floor to place a civilian.</source>
        <translation>바닥을 클릭해 민간인을 놓으세요.</translation>
    </message>
    <message>
        <source>Click or drag to paint.</source>
        <translation>클릭하거나 끌어서 칠하세요.</translation>
    </message>
    <message>
        <source>Drag out a line.</source>
        <translation>끌어서 선을 그으세요.</translation>
    </message>
    <message>
        <source>Drag out a rectangle.</source>
        <translation>끌어서 사각형을 그리세요.</translation>
    </message>
    <message>
        <source>Click to fill.</source>
        <translation>클릭해서 채우세요.</translation>
    </message>
    <message>
        <source>Paint with the Brush</source>
        <translation>붓으로 칠하기</translation>
    </message>
    <message>
        <source>Paint a Line</source>
        <translation>선 칠하기</translation>
    </message>
    <message>
        <source>Paint a Rectangle</source>
        <translation>사각형 칠하기</translation>
    </message>
    <message>
        <source>Paint by Filling</source>
        <translation>채워서 칠하기</translation>
    </message>
</context>
<context>
    <name>playbench::cqb::WhyPanel</name>
    <message>
        <source>Why</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Play or scrub to the moment in question. This page then lists, for each member, the rules that hold it back, those that apply and those that do not, with their inputs and thresholds.</source>
        <translation>궁금한 순간까지 재생하거나 재생 위치를 옮기세요. 분대원마다 발을 묶는 규칙, 적용되는 규칙, 적용되지 않는 규칙을 입력값, 기준값과 함께 보여 줍니다.</translation>
    </message>
    <message>
        <source>Asked for %1, but not applying</source>
        <translation>%1에게 검토했지만 적용되지 않은 규칙</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Switched off in this run: %1</source>
        <translation>이 실행에서 꺼진 규칙: %1</translation>
    </message>
    <message>
        <source>Held back by</source>
        <translation>발을 묶는 규칙</translation>
    </message>
    <message>
        <source>Because of</source>
        <translation>따르는 규칙</translation>
    </message>
    <message>
        <source>Holds its fire for</source>
        <translation>사격을 막는 규칙</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>꺼진 규칙</translation>
    </message>
</context>
<context>
    <name>playbench::splat::Additions</name>
    <message>
        <source>Added a prop.</source>
        <translation>소품을 추가했습니다.</translation>
    </message>
    <message>
        <source>The bots find no surface that scores.</source>
        <translation>봇이 점수가 나는 표면을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Bot Match</source>
        <translation>봇 대전</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>모델을 읽는 중…</translation>
    </message>
    <message>
        <source>The bots are playing, %L1%</source>
        <translation>봇 경기 진행 중, %L1%</translation>
    </message>
</context>
<context>
    <name>playbench::splat::ArenaStage</name>
    <message>
        <source>Arena</source>
        <translation>아레나</translation>
    </message>
    <message>
        <source>Click to select · drag a round handle to move, a square to resize · Ctrl for fine steps</source>
        <translation>클릭해 선택 · 둥근 핸들을 끌어 이동, 네모 핸들로 크기 조절 · Ctrl로 미세 조정</translation>
    </message>
    <message>
        <source>Click to throw · drag to orbit · right-drag to pan · wheel to zoom · ← → step the seed</source>
        <translation>클릭해 던지기 · 끌어서 회전 · 오른쪽 끌기로 이동 · 휠로 확대 · ← →로 시드 바꾸기</translation>
    </message>
    <message>
        <source>Underfoot: %1</source>
        <translation>발밑: %1</translation>
    </message>
    <message>
        <source>bare</source>
        <translation>잉크 없음</translation>
    </message>
    <message>
        <source>Starting the 3D view…</source>
        <translation>3D 화면을 시작하는 중…</translation>
    </message>
</context>
<context>
    <name>playbench::splat::BurstTable</name>
    <message>
        <source>Bomb</source>
        <translation>폭탄</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>해시</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>폭발</translation>
    </message>
</context>
<context>
    <name>playbench::splat::DecalPanel</name>
    <message>
        <source>Draw as decals</source>
        <translation>데칼로 그리기</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>측정</translation>
    </message>
    <message>
        <source>Times frames both ways. A bot match (B) adds bombs.</source>
        <translation>두 방식의 프레임 시간을 잽니다. 봇 대전(B)으로 폭탄을 늘리세요.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Decals</source>
        <translation>데칼</translation>
    </message>
    <message>
        <source>A square for each of the first %L1 bombs. It cannot fold over an edge or be counted.</source>
        <translation>처음 %L1개의 폭탄마다 사각형을 하나씩 붙입니다. 모서리를 넘어가지 못하고 넓이도 셀 수 없습니다.</translation>
    </message>
    <message>
        <source>Frame cost against the number of bombs</source>
        <translation>폭탄 수에 따른 프레임 비용</translation>
    </message>
    <message>
        <source>Bombs: images in blue, decals in orange</source>
        <translation>폭탄 수 (파랑: 그림, 주황: 데칼)</translation>
    </message>
    <message>
        <source>ms a frame</source>
        <translation>프레임당 ms</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>At %L1 bombs, decals cost %L2× as much.</source>
        <translation>폭탄 %L1개에서 데칼의 비용은 %L2배입니다.</translation>
    </message>
</context>
<context>
    <name>playbench::splat::Handles</name>
    <message>
        <source>Resize</source>
        <translation>크기 조절</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
</context>
<context>
    <name>playbench::splat::OffscreenScene</name>
    <message>
        <source>This display offers no OpenGL 3.3.</source>
        <translation>이 디스플레이는 OpenGL 3.3을 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>Qt Quick cannot use OpenGL here.</source>
        <translation>여기서는 Qt Quick이 OpenGL을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The 3D view cannot be shown: %1</source>
        <translation>3D 화면을 표시할 수 없습니다: %1</translation>
    </message>
</context>
<context>
    <name>playbench::splat::SplatStage</name>
    <message>
        <source>Arena</source>
        <translation>아레나</translation>
    </message>
    <message>
        <source>Anatomy</source>
        <translation>구조</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>공정성</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>표면</translation>
    </message>
</context>
<context>
    <name>playbench::splat::SplatTools</name>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Decides the next stain. It goes up by one with each throw.</source>
        <translation>다음 얼룩을 정합니다. 던질 때마다 1씩 올라갑니다.</translation>
    </message>
    <message>
        <source>Next bomb</source>
        <translation>다음 폭탄</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>Own shape</source>
        <translation>사용자 모양</translation>
    </message>
    <message>
        <source>Sets the whole burst shape, and a radius that suits it.</source>
        <translation>폭발 모양 전체와 그에 맞는 반지름을 정합니다.</translation>
    </message>
    <message>
        <source>Use a Preset</source>
        <translation>프리셋 사용</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>The arena names the team within this of the pointer. 0 reads one texel.</source>
        <translation>포인터에서 이 거리 안에 칠한 팀을 아레나에 표시합니다. 0이면 텍셀 하나만 읽습니다.</translation>
    </message>
    <message>
        <source>Underfoot</source>
        <translation>발밑 판정</translation>
    </message>
    <message>
        <source>Every burst</source>
        <translation>모든 폭발</translation>
    </message>
    <message>
        <source>The preset also set the next bomb&apos;s radius to %L1 m.</source>
        <translation>프리셋이 다음 폭탄의 반지름도 %L1 m로 바꿨습니다.</translation>
    </message>
    <message>
        <source>The preset also set the next bomb&apos;s radius to %L1 m. Equal area is on, so it paints as much as that circle.</source>
        <translation>프리셋이 다음 폭탄의 반지름도 %L1 m로 정했습니다. 넓이 맞춤이 켜져 있어 그 원만큼 칠합니다.</translation>
    </message>
</context>
<context>
    <name>playbench::splat::SplatView</name>
    <message>
        <source>What does this ink bomb paint, and is that fair?</source>
        <translation>이 잉크 폭탄은 어디를 칠하고, 그 결과는 공정할까?</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>폭발</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>도장</translation>
    </message>
    <message>
        <source>Decals</source>
        <translation>데칼</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>던지기</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Add a Prop from a File…</source>
        <translation>파일에서 소품 추가…</translation>
    </message>
    <message>
        <source>Play a Bot Match</source>
        <translation>봇 대전 재생</translation>
    </message>
    <message>
        <source>Show the Stamps&apos; Walks</source>
        <translation>도장이 걸어간 길 표시</translation>
    </message>
    <message>
        <source>Show the Whole Arena</source>
        <translation>아레나 전체 보기</translation>
    </message>
    <message>
        <source>Add a Prop</source>
        <translation>소품 추가</translation>
    </message>
    <message>
        <source>Throw at the Middle of the View</source>
        <translation>화면 가운데에 던지기</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>%1 팀</translation>
    </message>
    <message>
        <source>Smaller Bomb</source>
        <translation>폭탄 작게</translation>
    </message>
    <message>
        <source>Larger Bomb</source>
        <translation>폭탄 크게</translation>
    </message>
    <message>
        <source>Previous Seed</source>
        <translation>이전 시드</translation>
    </message>
    <message>
        <source>Next Seed</source>
        <translation>다음 시드</translation>
    </message>
    <message>
        <source>Flip Randomness</source>
        <translation>난수 켜기/끄기</translation>
    </message>
    <message>
        <source>Flip Walk and Ray</source>
        <translation>표면 걷기/광선 전환</translation>
    </message>
    <message>
        <source>Remove All Bombs</source>
        <translation>모든 폭탄 제거</translation>
    </message>
    <message>
        <source>%1 of %L2 m²</source>
        <translation>%1 (전체 %L2 m²)</translation>
    </message>
    <message>
        <source>%L1 s %2</source>
        <translation>%L1초 %2</translation>
    </message>
    <message>
        <source>%L1×%L2×%L3</source>
        <translation>%L1×%L2×%L3</translation>
    </message>
    <message>
        <source>radius %L1 m</source>
        <translation>반지름 %L1 m</translation>
    </message>
    <message>
        <source>Click the floor to throw a bomb, and drag to look around.
The Left and Right keys try other seeds for the same bomb.
Drop a glTF, OBJ or FBX model here to paint your own level.</source>
        <translation>바닥을 클릭해 폭탄을 던지고, 끌어서 둘러보세요.
왼쪽, 오른쪽 방향키로 같은 폭탄의 다른 시드를 볼 수 있습니다.
glTF, OBJ, FBX 모델을 여기에 끌어다 놓으면 직접 만든 레벨을 칠합니다.</translation>
    </message>
    <message>
        <source>Find a Missing Model…</source>
        <translation>없어진 모델 찾기…</translation>
    </message>
    <message>
        <source>Set Hovering Meshes Down</source>
        <translation>떠 있는 메시 내려놓기</translation>
    </message>
    <message>
        <source>The prop stays: it stands on something already, or has nothing below it.</source>
        <translation>소품이 이미 무언가 위에 서 있거나 아래에 아무것도 없어서 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Stand the Prop on the Surface</source>
        <translation>소품을 표면에 세우기</translation>
    </message>
</context>
<context>
    <name>playbench::splat::Thrower</name>
    <message>
        <source>Change the Next Bomb&apos;s Radius</source>
        <translation>다음 폭탄의 반지름 바꾸기</translation>
    </message>
</context>
<context>
    <name>playbench::splat::TracedArena</name>
    <message>
        <source>%1 The arena is drawn simply instead, without gloss, walks or decals.</source>
        <translation>%1 대신 아레나를 광택, 걸어간 길, 데칼 없이 간단하게 그립니다.</translation>
    </message>
</context>
<context>
    <name>playbench::track::CalibrationDialog</name>
    <message>
        <source>Calibrate</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>Press F or J in time with the clicks. Go by ear.</source>
        <translation>딸깍 소리에 맞춰 F나 J를 누르세요. 귀로만 맞추세요.</translation>
    </message>
    <message>
        <source>There is no sound device, so press F or J in time with the light.</source>
        <translation>소리 장치가 없으니 불빛에 맞춰 F나 J를 누르세요.</translation>
    </message>
    <message>
        <source>Keep This Latency</source>
        <translation>이 지연값 사용</translation>
    </message>
    <message>
        <source>Your latency is %L1 ms, from %L2 presses.</source>
        <translation>%L2번 누른 결과, 지연은 %L1 ms입니다.</translation>
    </message>
    <message>
        <source>%L1 of %L2 presses</source>
        <translation>%L2번 중 %L1번 누름</translation>
    </message>
</context>
<context>
    <name>playbench::track::ConstellationStage</name>
    <message>
        <source>Constellation</source>
        <translation>별자리</translation>
    </message>
    <message>
        <source>Tap F or J; keep it down for a black hole. Space ends, and writes the rhythm.</source>
        <translation>F나 J를 두드리세요. 길게 누르면 블랙홀이 됩니다. Space로 끝내면 리듬이 기록됩니다.</translation>
    </message>
    <message>
        <source>Press F or J as the satellite reaches a marker.</source>
        <translation>위성이 마커에 닿을 때 F나 J를 누르세요.</translation>
    </message>
    <message>
        <source>Shift-click selects a run. Drag the marker to pin the sweep. Right-click for more.</source>
        <translation>Shift+클릭으로 구간을 선택하고, 마커를 끌어 회전량을 지정합니다. 오른쪽 클릭으로 메뉴를 엽니다.</translation>
    </message>
    <message>
        <source>Space plays and P playtests. Drag to pan, scroll to zoom, click a star to edit it.</source>
        <translation>Space로 재생하고 P로 플레이합니다. 끌어서 이동, 휠로 확대, 별을 클릭해 편집하세요.</translation>
    </message>
    <message>
        <source>No sound device, so it plays silently.</source>
        <translation>소리 장치가 없어 소리 없이 재생합니다.</translation>
    </message>
    <message>
        <source>Change Sweep</source>
        <translation>회전량 변경</translation>
    </message>
</context>
<context>
    <name>playbench::track::LoadedSong</name>
    <message>
        <source>Choose Song</source>
        <translation>곡 선택</translation>
    </message>
    <message>
        <source>Remove Song</source>
        <translation>곡 제거</translation>
    </message>
</context>
<context>
    <name>playbench::track::Playtest</name>
    <message>
        <source>Combo %L1 · %L2%</source>
        <translation>콤보 %L1 · %L2%</translation>
    </message>
    <message>
        <source>Fever · %1</source>
        <translation>피버 · %1</translation>
    </message>
    <message>
        <source>%1  %2 ms</source>
        <translation>%1  %2 ms</translation>
    </message>
</context>
<context>
    <name>playbench::track::PlaytestPanel</name>
    <message>
        <source>Hit errors</source>
        <translation>히트 오차</translation>
    </message>
    <message>
        <source>%L1 ms early</source>
        <translation>%L1 ms 빠름</translation>
    </message>
    <message>
        <source>%L1 ms late</source>
        <translation>%L1 ms 늦음</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>지연</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>맞추기</translation>
    </message>
    <message>
        <source>Your latency: how much earlier each press counts. It is kept with you, not with the track.</source>
        <translation>입력을 이만큼 일찍 누른 것으로 칩니다. 트랙이 아니라 사용자 설정에 저장됩니다.</translation>
    </message>
    <message>
        <source>Set your latency so that these hits would have been on time.</source>
        <translation>방금 친 히트가 제때가 되도록 지연을 맞춥니다.</translation>
    </message>
    <message>
        <source>P plays from the playhead. Press F or J as the satellite reaches each marker.</source>
        <translation>P를 누르면 재생 위치부터 플레이합니다. 위성이 마커에 닿을 때마다 F나 J를 누르세요.</translation>
    </message>
    <message>
        <source>%L1% · best combo %L2</source>
        <translation>%L1% · 최대 콤보 %L2</translation>
    </message>
    <message>
        <source> · median %1 ms</source>
        <translation> · 중앙값 %1 ms</translation>
    </message>
    <message>
        <source>%L1 perfect, %L2 great, %L3 good, %L4 missed</source>
        <translation>퍼펙트 %L1, 그레이트 %L2, 굿 %L3, 미스 %L4</translation>
    </message>
</context>
<context>
    <name>playbench::track::SeedSearchDialog</name>
    <message>
        <source>Search Seeds</source>
        <translation>시드 검색</translation>
    </message>
    <message>
        <source>Seeds found</source>
        <translation>찾은 시드</translation>
    </message>
    <message>
        <source>Use This Seed</source>
        <translation>이 시드 사용</translation>
    </message>
    <message>
        <source>Searching: %L1 seeds so far…</source>
        <translation>검색 중: 지금까지 시드 %L1개…</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>필터 없음</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>첫 시드</translation>
    </message>
    <message>
        <source>Last seed</source>
        <translation>마지막 시드</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>정렬 기준</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>정렬 방향</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>낮은 순</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>높은 순</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>필터 %1</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Seed %1
%2</source>
        <translation>시드 %1
%2</translation>
    </message>
    <message>
        <source>%L1 of %L2 seeds pass the filters. The first %L3 are shown.</source>
        <translation>시드 %L2개 중 %L1개가 필터를 통과했습니다. 처음 %L3개를 표시합니다.</translation>
    </message>
</context>
<context>
    <name>playbench::track::SongPanel</name>
    <message>
        <source>Song</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>밀도</translation>
    </message>
    <message>
        <source>hits/s</source>
        <translation>히트/초</translation>
    </message>
    <message>
        <source>How many hits a second the fit aims for.</source>
        <translation>곡에 맞출 때 목표로 하는 초당 히트 수입니다.</translation>
    </message>
    <message>
        <source>Halve Tempo</source>
        <translation>템포 절반으로</translation>
    </message>
    <message>
        <source>Double Tempo</source>
        <translation>템포 두 배로</translation>
    </message>
    <message>
        <source>Choose a Song…</source>
        <translation>곡 선택…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Remove the Song</source>
        <translation>곡 제거</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Use the Song&apos;s Tempo and Offset</source>
        <translation>곡의 템포와 오프셋 사용</translation>
    </message>
    <message>
        <source>Use Its Tempo</source>
        <translation>곡 템포 사용</translation>
    </message>
    <message>
        <source>Halve the Tempo</source>
        <translation>템포 절반으로</translation>
    </message>
    <message>
        <source>BPM ÷ 2</source>
        <translation>BPM ÷ 2</translation>
    </message>
    <message>
        <source>Double the Tempo</source>
        <translation>템포 두 배로</translation>
    </message>
    <message>
        <source>BPM × 2</source>
        <translation>BPM × 2</translation>
    </message>
    <message>
        <source>Fit the Selected Stars, or All, to the Song</source>
        <translation>선택한 별(없으면 전체)을 곡에 맞추기</translation>
    </message>
    <message>
        <source>Fit Stars</source>
        <translation>별 맞추기</translation>
    </message>
    <message>
        <source>Choose a Song</source>
        <translation>곡 선택</translation>
    </message>
    <message>
        <source>Use the Song&apos;s Tempo</source>
        <translation>곡의 템포 사용</translation>
    </message>
    <message>
        <source>Nothing starts on a half beat of the song there, so there is nothing to fit to.</source>
        <translation>그 구간에는 반 박에 맞춰 시작하는 소리가 없어서 맞출 수 없습니다.</translation>
    </message>
    <message>
        <source>Fit to the Song</source>
        <translation>곡에 맞추기</translation>
    </message>
    <message>
        <source>Reading the song…</source>
        <translation>곡을 읽는 중…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No song, so the seed composes the music. Choose one, or drop it on the window for a new track.</source>
        <translation>곡이 없어 시드가 음악을 만듭니다. 곡을 고르거나, 창에 끌어다 놓아 새 트랙을 만드세요.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1
No tempo: %2.</source>
        <translation>%1
템포 없음: %2.</translation>
    </message>
    <message>
        <source>%L1 BPM, first downbeat at %L2 s</source>
        <translation>%L1 BPM, 첫 강박 %L2초</translation>
    </message>
    <message>
        <source>About %L1 BPM from %L2 s, but not steady</source>
        <translation>%L2초부터 약 %L1 BPM, 일정하지 않음</translation>
    </message>
    <message>
        <source>Fit Selection</source>
        <translation>선택 맞추기</translation>
    </message>
</context>
<context>
    <name>playbench::track::StarEditor</name>
    <message>
        <source>Insert Star</source>
        <translation>별 삽입</translation>
    </message>
    <message>
        <source>A track needs at least one star.</source>
        <translation>트랙에는 별이 하나 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>Delete Stars</source>
        <translation>별 삭제</translation>
    </message>
    <message>
        <source>Paste Stars</source>
        <translation>별 붙여넣기</translation>
    </message>
    <message>
        <source>The clipboard holds no stars. Select some and copy them first.</source>
        <translation>클립보드에 별이 없습니다. 먼저 별을 선택해 복사하세요.</translation>
    </message>
    <message>
        <source>Lock Stars</source>
        <translation>별 고정</translation>
    </message>
    <message>
        <source>Reset Stars</source>
        <translation>별 되돌리기</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>다시 뽑기</translation>
    </message>
    <message>
        <source>Add Hit</source>
        <translation>히트 추가</translation>
    </message>
    <message>
        <source>There is no room for a hit at beat %L1. Hits are half a beat apart at least, and a black hole needs a whole beat before it.</source>
        <translation>%L1박에는 히트를 넣을 자리가 없습니다. 히트는 반 박 이상 떨어져야 하고, 블랙홀 앞에는 한 박이 필요합니다.</translation>
    </message>
    <message>
        <source>Remove Hit</source>
        <translation>히트 제거</translation>
    </message>
    <message>
        <source>Tap In</source>
        <translation>두드려 넣기</translation>
    </message>
    <message>
        <source>The star grew over %L1 of those after it, as locked stars never move. Undo brings them back.</source>
        <translation>고정된 별은 움직이지 않으므로, 커진 별이 뒤의 별 %L1개를 덮어썼습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>playbench::track::TimelineEditor</name>
    <message>
        <source>Drag to select stars. Right-click for what can be done to them.</source>
        <translation>끌어서 별을 선택하세요. 오른쪽 클릭하면 할 수 있는 일이 나옵니다.</translation>
    </message>
    <message>
        <source>Drag a hit to move it. Double-click to add or remove one.</source>
        <translation>히트를 끌어서 옮기세요. 두 번 클릭하면 추가하거나 제거합니다.</translation>
    </message>
    <message>
        <source>Double-click to add a tempo change. Drag it sideways to move it, and up or down for its tempo.</source>
        <translation>두 번 클릭하면 템포 변화를 추가합니다. 옆으로 끌면 위치가, 위아래로 끌면 템포가 바뀝니다.</translation>
    </message>
    <message>
        <source>Drag to scrub, or with Shift to mark a loop. The wheel zooms.</source>
        <translation>끌어서 재생 위치를 옮기고, Shift를 누른 채 끌어 반복 구간을 정하세요. 휠로 확대합니다.</translation>
    </message>
    <message>
        <source>Move Hit</source>
        <translation>히트 이동</translation>
    </message>
    <message>
        <source>Move Tempo Change</source>
        <translation>템포 변화 이동</translation>
    </message>
    <message>
        <source>Change Tempo</source>
        <translation>템포 변경</translation>
    </message>
</context>
<context>
    <name>playbench::track::TrackPlots</name>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Effort a second: hits, changes of ring, specials and off-beats.</source>
        <translation>초당 부담: 히트, 궤도 변화, 특수 별, 엇박을 셉니다.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>밀도</translation>
    </message>
    <message>
        <source>Hits a second.</source>
        <translation>초당 히트 수입니다.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>The satellite&apos;s speed round each star, in units a second.</source>
        <translation>위성이 각 별을 도는 속도(초당 단위 거리)입니다.</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>The tempo, on the right-hand scale.</source>
        <translation>템포입니다. 오른쪽 눈금으로 읽습니다.</translation>
    </message>
    <message>
        <source>Plot of the track</source>
        <translation>트랙 그래프</translation>
    </message>
</context>
<context>
    <name>playbench::track::TrackTimeline</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>히트</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>템포</translation>
    </message>
    <message>
        <source>%L1 BPM</source>
        <translation>%L1 BPM</translation>
    </message>
</context>
<context>
    <name>playbench::track::TrackTools</name>
    <message>
        <source>Sweep</source>
        <translation>회전량</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>트랙</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>스냅</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>다시 뽑기</translation>
    </message>
    <message>
        <source>Seeds…</source>
        <translation>시드…</translation>
    </message>
    <message>
        <source>Pin the angle that the satellite travels, or drag the star&apos;s marker round its ring.</source>
        <translation>위성이 도는 각도를 지정합니다. 별의 마커를 궤도를 따라 끌어도 됩니다.</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Change Sweep</source>
        <translation>회전량 변경</translation>
    </message>
    <message>
        <source>Rest after</source>
        <translation>뒤의 쉼</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>박</translation>
    </message>
    <message>
        <source>Change Rest</source>
        <translation>쉼 변경</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Change Hold</source>
        <translation>홀드 변경</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>별</translation>
    </message>
    <message>
        <source>What dragged and tapped hits, tempo changes and the arrow keys land on.</source>
        <translation>끌거나 두드린 히트, 템포 변화, 방향키 이동이 맞춰지는 단위입니다.</translation>
    </message>
    <message>
        <source>1 beat</source>
        <translation>1박</translation>
    </message>
    <message>
        <source>1/%1 beat</source>
        <translation>1/%1박</translation>
    </message>
    <message>
        <source>Star %1</source>
        <translation>별 %1</translation>
    </message>
    <message>
        <source>Stars %1–%2</source>
        <translation>별 %1~%2</translation>
    </message>
    <message>
        <source>%1 · locked</source>
        <translation>%1 · 고정됨</translation>
    </message>
    <message>
        <source>%1 · edited</source>
        <translation>%1 · 편집됨</translation>
    </message>
    <message>
        <source>%L1 stars · %L2 beats</source>
        <translation>별 %L1개 · %L2박</translation>
    </message>
    <message>
        <source>Free, %1°</source>
        <translation>자동, %1°</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Hit at beat %L1 · %2</source>
        <translation>%L1박에 히트 · %2</translation>
    </message>
</context>
<context>
    <name>playbench::track::TrackView</name>
    <message>
        <source>Use the Clean Layout</source>
        <translation>겹침 없는 배치 사용</translation>
    </message>
    <message>
        <source>Free the Pinned Sweeps Before It</source>
        <translation>앞쪽의 회전량 지정 풀기</translation>
    </message>
    <message>
        <source>Make It a Normal Star</source>
        <translation>일반 별로 바꾸기</translation>
    </message>
    <message>
        <source>Thin Out the Passage</source>
        <translation>이 구간 솎아 내기</translation>
    </message>
    <message>
        <source>End the Track with the Song</source>
        <translation>곡이 끝날 때 트랙도 끝내기</translation>
    </message>
    <message>
        <source>Reset It to the Seed</source>
        <translation>시드대로 되돌리기</translation>
    </message>
    <message>
        <source>Lengthen the Track</source>
        <translation>트랙 늘리기</translation>
    </message>
    <message>
        <source>Delete the Lock</source>
        <translation>고정 삭제</translation>
    </message>
    <message>
        <source>Delete the Edit</source>
        <translation>편집 삭제</translation>
    </message>
    <message>
        <source>Find the Song…</source>
        <translation>곡 찾기…</translation>
    </message>
    <message>
        <source>Go On Without It</source>
        <translation>곡 없이 계속하기</translation>
    </message>
    <message>
        <source>Is this rhythm track readable and fun?</source>
        <translation>이 리듬 트랙은 읽기 쉽고 재미있을까?</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>rest %L1</source>
        <translation>쉼 %L1</translation>
    </message>
    <message>
        <source>Follow the Satellite</source>
        <translation>위성 따라가기</translation>
    </message>
    <message>
        <source>Show the Whole Track</source>
        <translation>트랙 전체 보기</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>%L1 stars · %L2 hits in %3 · difficulty %L4 · %L5 clashing</source>
        <translation>별 %L1개 · %3 동안 히트 %L2개 · 난이도 %L4 · 겹침 %L5</translation>
    </message>
    <message>
        <source>Star %1</source>
        <translation>별 %1</translation>
    </message>
    <message>
        <source>Beat %L1</source>
        <translation>%L1박</translation>
    </message>
    <message>
        <source>%L1 BPM</source>
        <translation>%L1 BPM</translation>
    </message>
    <message>
        <source>Press Space to watch and hear the track, or P to play it yourself.
Click a star to change it, or roll another seed in the inspector.
Drop a song or a MIDI file on the window to chart that.</source>
        <translation>Space로 트랙을 보고 듣거나, P로 직접 플레이하세요.
별을 클릭해 바꾸거나 인스펙터에서 다른 시드를 뽑아 보세요.
곡이나 MIDI 파일을 창에 끌어다 놓으면 그것으로 트랙을 만듭니다.</translation>
    </message>
    <message>
        <source>Special stars stay, so there is nothing to drop. Make some of them normal stars.</source>
        <translation>특수 별은 그대로 두므로 뺄 별이 없습니다. 일부를 일반 별로 바꾸세요.</translation>
    </message>
</context>
</TS>
