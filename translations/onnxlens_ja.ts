<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ByteLane</name>
    <message numerus="yes">
        <source>%n data file(s)</source>
        <translation>
            <numerusform>データファイル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>読み取り不可</translation>
    </message>
    <message numerus="yes">
        <source>%n cannot be read</source>
        <translation>
            <numerusform>%n 個が読み取り不可</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in view</source>
        <translation>表示範囲 %1</translation>
    </message>
</context>
<context>
    <name>DetailsWriter</name>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>ほか %n 件…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, optional</source>
        <translation>%1、省略可</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>ドキュメント</translation>
    </message>
    <message>
        <source>since opset %1</source>
        <translation>opset %1 以降</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>型</translation>
    </message>
</context>
<context>
    <name>FoldNames</name>
    <message>
        <source>Identical</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>Within tolerance</source>
        <translation>許容誤差内</translation>
    </message>
    <message>
        <source>Not checkable</source>
        <translation>チェック不可</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>アフィン</translation>
    </message>
    <message>
        <source>No-ops</source>
        <translation>No-op</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>未使用</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Walk along the edges</source>
        <translation>エッジをたどる</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>表示位置を移動</translation>
    </message>
    <message>
        <source>Ctrl+arrow keys</source>
        <translation>Ctrl+矢印キー</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>先頭または末尾へ移動</translation>
    </message>
    <message>
        <source>Open a group, a subgraph or a weight</source>
        <translation>グループ、サブグラフ、重みを開く</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Step through the byte map</source>
        <translation>バイトマップ内を順に移動</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, select</source>
        <translation>カーソルを移動 (Shift で選択)</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, show all</source>
        <translation>拡大、縮小、全体を表示</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>グラフ内</translation>
    </message>
    <message>
        <source>In the storage view</source>
        <translation>ストレージビュー内</translation>
    </message>
    <message>
        <source>In the fold review</source>
        <translation>フォールドのレビュー内</translation>
    </message>
    <message>
        <source>In a tensor</source>
        <translation>テンソル内</translation>
    </message>
    <message>
        <source>In a comparison</source>
        <translation>比較内</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>コマンドまたはキーを検索</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>About OnnxLens</source>
        <translation>OnnxLens について</translation>
    </message>
    <message>
        <source>Inspects, folds, checks and exports ONNX models. It makes no network connection.

Under the MIT licence. Built on ONNX, ONNX Runtime and Qt %1.</source>
        <translation>ONNX モデルの調査、定数畳み込み、チェック、エクスポートを行います。ネットワークには接続しません。

MIT ライセンス。ONNX、ONNX Runtime、Qt %1 を使用しています。</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Graph and metadata</source>
        <translation>グラフとメタデータ</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Pre-packed</source>
        <translation>プリパック</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>重なり</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>パディング</translation>
    </message>
    <message>
        <source>Unreferenced</source>
        <translation>未参照</translation>
    </message>
    <message>
        <source>Folded away</source>
        <translation>フォールドで削除</translation>
    </message>
    <message>
        <source>Past the end</source>
        <translation>末尾を超過</translation>
    </message>
    <message>
        <source>Empty in both</source>
        <translation>どちらも空</translation>
    </message>
    <message>
        <source>All NaN in both</source>
        <translation>どちらもすべて NaN</translation>
    </message>
    <message>
        <source>The two hold different numbers of parts</source>
        <translation>両者の構成要素の数が異なります</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other(s)</source>
        <translation>
            <numerusform>%1、ほか %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) changed: %1.</source>
        <translation>
            <numerusform>%n 個のノードが変更: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) added: %1.</source>
        <translation>
            <numerusform>%n 個のノードが追加: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) removed: %1.</source>
        <translation>
            <numerusform>%n 個のノードが削除: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) folded into constants: %1.</source>
        <translation>
            <numerusform>%n 個のノードを定数にフォールド: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n duplicate node(s) merged: %1.</source>
        <translation>
            <numerusform>%n 個の重複ノードを統合: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) unchanged.</source>
        <translation>
            <numerusform>%n 個のノードは変更なし。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) unchanged, %1 of them renamed.</source>
        <translation>
            <numerusform>%n 個のノードは変更なし (うち %1 個は名前変更)。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count and a verdict</comment>
        <translation>%2 %1 個</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message numerus="yes">
        <source>%n folded value(s) recomputed: %1.</source>
        <translation>
            <numerusform>フォールド済みの値 %n 個を再計算: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stored tensor(s) compared: %1.</source>
        <translation>
            <numerusform>格納されたテンソル %n 個を比較: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) went from %1 to %2.</source>
        <translation>
            <numerusform>%n 個のテンソルが %1 から %2 に変わりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The graph changed around %n differing tensor(s), which may therefore be right; verifying the models tells.</source>
        <translation>
            <numerusform>不一致のテンソル %n 個は周囲のグラフが変わっているため、正しい可能性があります。モデルを検証すると分かります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) only in the first model.</source>
        <translation>
            <numerusform>%n 個のテンソルは 1 つ目のモデルにのみ存在します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) only in the second model.</source>
        <translation>
            <numerusform>%n 個のテンソルは 2 つ目のモデルにのみ存在します。</numerusform>
        </translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>未比較</translation>
    </message>
    <message>
        <source>quantized</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>repurposed</source>
        <translation>用途変更</translation>
    </message>
    <message>
        <source>different</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>within tolerance</source>
        <translation>許容誤差内</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>等値</translation>
    </message>
    <message>
        <source>The models have the same nodes and the same values.</source>
        <translation>両モデルのノードと値は同じです。</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to inputs, outputs or versions.</source>
        <translation>
            <numerusform>入力、出力、バージョンに %n 件の変更があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1: unset → %2</source>
        <translation>%1: 未設定 → %2</translation>
    </message>
    <message>
        <source>%1: %2 → unset</source>
        <translation>%1: %2 → 未設定</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Opset %1</source>
        <translation>Opset %1</translation>
    </message>
    <message>
        <source>Default of %1</source>
        <translation>%1 の既定値</translation>
    </message>
    <message>
        <source>Weights that a caller can override</source>
        <translation>呼び出し側が上書きできる重み</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR バージョン</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生成元</translation>
    </message>
    <message>
        <source>Metadata %1</source>
        <translation>メタデータ %1</translation>
    </message>
    <message>
        <source>Compared after dequantizing from %1</source>
        <translation>%1 から逆量子化して比較</translation>
    </message>
    <message>
        <source>Compared with the BatchNormalization %1 folded in</source>
        <translation>BatchNormalization %1 を融合したうえで比較</translation>
    </message>
    <message>
        <source>Only the name is the same: it was read by %1, and is now read by %2</source>
        <translation>同じなのは名前だけです: 以前は %1 が、現在は %2 が読み取ります</translation>
    </message>
    <message>
        <source>Comparing tensors</source>
        <translation>テンソルを比較中</translation>
    </message>
    <message>
        <source>Comparing the values before the outputs</source>
        <translation>出力の手前の値を比較中</translation>
    </message>
    <message>
        <source>The tensor %1 cannot be read: %2</source>
        <translation>テンソル %1 を読み取れません: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) cannot be read: %1</source>
        <translation>
            <numerusform>%n 個のテンソルを読み取れません: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Put the file in the model&apos;s folder, or point to the folder that holds it.</source>
        <translation>ファイルをモデルのフォルダーに置くか、ファイルのあるフォルダーを指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>The data file %1 is too short for %n tensor(s): it has %2 bytes, and needs %3</source>
        <translation>
            <numerusform>データファイル %1 は %n 個のテンソルに対して短すぎます: %2 バイトですが、%3 バイト必要です</numerusform>
        </translation>
    </message>
    <message>
        <source>Its download or copy may have been cut short, or it belongs to another model.</source>
        <translation>ダウンロードやコピーが途中で止まったか、別のモデルのファイルの可能性があります。</translation>
    </message>
    <message>
        <source>The tensor %1 overlaps its pre-packed weights in %3, by %4 from byte %5</source>
        <translation>テンソル %1 は %3 内で自身のプリパック済み重みと、バイト %5 から %4 重なっています</translation>
    </message>
    <message>
        <source>The data of %1 and %2 overlaps in %3, by %4 from byte %5</source>
        <translation>%1 と %2 のデータは %3 内で、バイト %5 から %4 重なっています</translation>
    </message>
    <message>
        <source>One of the two probably has a wrong offset, and so wrong values.</source>
        <translation>どちらかのオフセットが誤っており、値も誤っている可能性が高いです。</translation>
    </message>
    <message>
        <source>%1 of the %2 in %3 is dead space that no tensor of this model uses</source>
        <translation>%3 の %2 のうち %1 は、このモデルのどのテンソルも使わない領域です</translation>
    </message>
    <message>
        <source>An export leaves it out.</source>
        <translation>エクスポートすると取り除かれます。</translation>
    </message>
    <message numerus="yes">
        <source>%n large tensor(s) in %2 (%1) cannot be memory-mapped, being off a 4 KiB boundary</source>
        <translation>
            <numerusform>%2 内の大きなテンソル %n 個 (%1) は 4 KiB 境界にないため、メモリマップできません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n large tensor(s) (%1) cannot be memory-mapped, being inline</source>
        <translation>
            <numerusform>大きなテンソル %n 個 (%1) はインラインのため、メモリマップできません</numerusform>
        </translation>
    </message>
    <message>
        <source>Export with aligned external data, which a runtime can map and need not copy.</source>
        <translation>アラインした外部データでエクスポートすると、ランタイムがコピーせずにマップできます。</translation>
    </message>
    <message>
        <source>SHA-1 is not available</source>
        <translation>SHA-1 を利用できません</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 をチェック中</translation>
    </message>
    <message>
        <source>The data file %1 has the checksum %2, but the tensor %3 states %4</source>
        <translation>データファイル %1 のチェックサムは %2 ですが、テンソル %3 には %4 と記録されています</translation>
    </message>
    <message>
        <source>The file is damaged, or belongs to another version of the model.</source>
        <translation>ファイルが破損しているか、モデルの別バージョンのものです。</translation>
    </message>
    <message>
        <source>An export puts this right.</source>
        <translation>エクスポートすると修正されます。</translation>
    </message>
    <message>
        <source>ONNX Runtime refuses the model because %1 is external, and shape inference reads it</source>
        <translation>形状推論が読み取る %1 が外部データのため、ONNX Runtime はこのモデルを拒否します</translation>
    </message>
    <message numerus="yes">
        <source>Not every runtime loads %n external tensor(s), starting with %1 (%2)</source>
        <translation>
            <numerusform>%1 (%2) をはじめ %n 個の外部テンソルは、ランタイムによっては読み込めません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ONNX Runtime refuses the external-data key %2 on %n tensor(s), starting with %1</source>
        <translation>
            <numerusform>ONNX Runtime は、%1 をはじめ %n 個のテンソルの外部データキー %2 を拒否します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The onnx package misreads %n tensor(s) with no stated length, starting with %1</source>
        <translation>
            <numerusform>onnx パッケージは、%1 をはじめ長さの指定がない %n 個のテンソルを誤って読み取ります</numerusform>
        </translation>
    </message>
    <message>
        <source>The location %1 has a backslash, which only Windows takes for a separator</source>
        <translation>場所 %1 に含まれるバックスラッシュは、Windows でしか区切り文字になりません</translation>
    </message>
    <message>
        <source>The location %1 has two dots in a row, which the onnx package refuses</source>
        <translation>場所 %1 には連続した 2 つのドットがあり、onnx パッケージに拒否されます</translation>
    </message>
    <message>
        <source>The data file %1 is a link, which ONNX Runtime follows but the onnx package refuses</source>
        <translation>データファイル %1 はリンクです。ONNX Runtime はたどりますが、onnx パッケージは拒否します</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The %1 %2 beside it is gone, and may have been worked into it</source>
        <translation>隣の %1 %2 がなくなっており、これに融合された可能性があります</translation>
    </message>
    <message>
        <source>The %1 %2 beside it is new, and may have been taken out of it</source>
        <translation>隣の %1 %2 は新しく、これから分離された可能性があります</translation>
    </message>
    <message>
        <source>operator: %1 → %2</source>
        <translation>オペレーター: %1 → %2</translation>
    </message>
    <message>
        <source>The node that reads it changed too (%1)</source>
        <translation>これを読み取るノードも変更されています (%1)</translation>
    </message>
    <message>
        <source>BatchNormalization folded into the weights</source>
        <translation>BatchNormalization を重みに融合</translation>
    </message>
    <message>
        <source>input %1: %2 → %3</source>
        <translation>入力 %1: %2 → %3</translation>
    </message>
    <message>
        <source>outputs: %1 → %2</source>
        <translation>出力: %1 → %2</translation>
    </message>
    <message>
        <source>source of %1: %2 → %3</source>
        <translation>%1 の生成元: %2 → %3</translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>%1 の生成元</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>%1 と同じ</translation>
    </message>
    <message>
        <source>Matching nodes</source>
        <translation>ノードを対応付け中</translation>
    </message>
    <message>
        <source>Computing folded values</source>
        <translation>フォールド後の値を計算中</translation>
    </message>
    <message>
        <source>The sparse tensor lacks its values or its indices</source>
        <translation>スパーステンソルに値またはインデックスがありません</translation>
    </message>
    <message>
        <source>%1 does not follow from constants alone</source>
        <translation>%1 は定数だけからは求まりません</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>データファイル</translation>
    </message>
    <message>
        <source>Short file</source>
        <translation>ファイル長不足</translation>
    </message>
    <message>
        <source>Tensor data</source>
        <translation>テンソルデータ</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重なり</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>チェックサム</translation>
    </message>
    <message>
        <source>Pre-packed weights</source>
        <translation>プリパック済み重み</translation>
    </message>
    <message>
        <source>Loading elsewhere</source>
        <translation>読み込みの互換性</translation>
    </message>
    <message>
        <source>Dead space</source>
        <translation>未使用領域</translation>
    </message>
    <message>
        <source>Memory mapping</source>
        <translation>メモリマップ</translation>
    </message>
    <message>
        <source>Unused tensors</source>
        <translation>未使用のテンソル</translation>
    </message>
    <message>
        <source>Shape conflict</source>
        <translation>形状の矛盾</translation>
    </message>
    <message>
        <source>Dangling name</source>
        <translation>未定義の名前</translation>
    </message>
    <message>
        <source>Duplicate name</source>
        <translation>名前の重複</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>Node order</source>
        <translation>ノードの順序</translation>
    </message>
    <message>
        <source>Declaration</source>
        <translation>宣言</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Model header</source>
        <translation>モデルヘッダー</translation>
    </message>
    <message>
        <source>Exporting with inferred shapes, or folding, corrects the declaration.</source>
        <translation>推論した形状付きでエクスポートするか、フォールドすると宣言が修正されます。</translation>
    </message>
    <message>
        <source>The input %1 is not a tensor</source>
        <translation>入力 %1 はテンソルではありません</translation>
    </message>
    <message>
        <source>The input %1 takes %2, not %3</source>
        <translation>入力 %1 は %3 ではなく %2 を受け取ります</translation>
    </message>
    <message>
        <source>The input %1 has rank %2, not %3</source>
        <translation>入力 %1 のランクは %3 ではなく %2 です</translation>
    </message>
    <message>
        <source>Axis %1 of the input %2 is fixed at %3, so it cannot be %4</source>
        <translation>入力 %2 の軸 %1 は %3 に固定されているため、%4 にはできません</translation>
    </message>
    <message>
        <source>The model has no input named %1</source>
        <translation>モデルに %1 という名前の入力はありません</translation>
    </message>
    <message>
        <source>Values for the input %1 cannot be made up, given its type</source>
        <translation>入力 %1 の型では値を生成できません</translation>
    </message>
    <message>
        <source>The input %1 (%2) is too large to make up</source>
        <translation>入力 %1 (%2) は大きすぎて生成できません</translation>
    </message>
    <message>
        <source>The step does not record all that it would take to run it</source>
        <translation>このステップには実行に必要な情報がすべては記録されていません</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>イニシャライザー</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Sparse values</source>
        <translation>スパース値</translation>
    </message>
    <message>
        <source>Sparse indices</source>
        <translation>スパースインデックス</translation>
    </message>
    <message>
        <source>Inline</source>
        <translation>インライン</translation>
    </message>
    <message>
        <source>External</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>Computed</source>
        <translation>計算値</translation>
    </message>
    <message>
        <source>The tensor %1 has a malformed entry for pre-packed weights</source>
        <translation>テンソル %1 のプリパック済み重みのエントリが不正です</translation>
    </message>
    <message>
        <source>An export drops it.</source>
        <translation>エクスポートすると破棄されます。</translation>
    </message>
    <message>
        <source>The pre-packed weights of %1 lie past the end of its data file</source>
        <translation>%1 のプリパック済み重みはデータファイルの末尾を超えています</translation>
    </message>
    <message>
        <source>An export drops them.</source>
        <translation>エクスポートすると破棄されます。</translation>
    </message>
    <message>
        <source>The pre-packed weights of %1 are not aligned, which can crash ONNX Runtime</source>
        <translation>%1 のプリパック済み重みはアラインされておらず、ONNX Runtime がクラッシュするおそれがあります</translation>
    </message>
    <message>
        <source>An export aligns them.</source>
        <translation>エクスポートするとアラインされます。</translation>
    </message>
    <message>
        <source>The sparse tensor %1 has no list of values</source>
        <translation>スパーステンソル %1 に値のリストがありません</translation>
    </message>
    <message>
        <source>The sparse tensor %1 has an impossible shape</source>
        <translation>スパーステンソル %1 の形状が無効です</translation>
    </message>
    <message>
        <source>The sparse tensor %1 has no indices</source>
        <translation>スパーステンソル %1 にインデックスがありません</translation>
    </message>
    <message>
        <source>The indices of the sparse tensor %1 are not one int64 position for each value</source>
        <translation>スパーステンソル %1 のインデックスが、値ごとに 1 つの int64 の位置になっていません</translation>
    </message>
    <message>
        <source>The indices of the sparse tensor %1 are out of range or out of order</source>
        <translation>スパーステンソル %1 のインデックスが範囲外か、順序が不正です</translation>
    </message>
    <message numerus="yes">
        <source>No node uses %n initializer(s) of %1 in all, starting with %2</source>
        <translation>
            <numerusform>%2 をはじめ %n 個のイニシャライザー (計 %1) は、どのノードも使っていません</numerusform>
        </translation>
    </message>
    <message>
        <source>Folding removes unused initializers.</source>
        <translation>フォールドすると未使用のイニシャライザーは削除されます。</translation>
    </message>
    <message>
        <source>The tensor %1 states a length of %2 in %3, but %4 of shape %5 takes %6 bytes</source>
        <translation>テンソル %1 は %3 内の長さを %2 としていますが、形状 %5 の %4 は %6 バイトです</translation>
    </message>
    <message>
        <source>The tensor %1 has the element type %2, which OnnxLens does not know</source>
        <translation>テンソル %1 の要素型 %2 は OnnxLens が認識できません</translation>
    </message>
    <message>
        <source>It lies in a subgraph or function, whose inputs are not known.</source>
        <translation>入力が不明なサブグラフまたは関数の中にあります。</translation>
    </message>
    <message>
        <source>Checking folded values</source>
        <translation>フォールド後の値をチェック中</translation>
    </message>
    <message>
        <source>There is nothing to compare it with. %1.</source>
        <translation>比較する対象がありません。%1。</translation>
    </message>
    <message>
        <source>Compared with what ONNX Runtime computes from the original&apos;s weights.</source>
        <translation>ONNX Runtime が元のモデルの重みから計算した値と比較しました。</translation>
    </message>
    <message>
        <source>ONNX Runtime gives another value, but its %1 is known to be wrong for some operands. The folded value follows the ONNX specification.</source>
        <translation>ONNX Runtime は別の値を返しますが、その %1 は一部のオペランドで誤ることが知られています。フォールド後の値は ONNX の仕様に従っています。</translation>
    </message>
    <message>
        <source>The layer does not run by itself. %1.</source>
        <translation>このレイヤーは単独では実行できません。%1。</translation>
    </message>
    <message>
        <source>Compared what the layer computes from noise in ONNX Runtime, before and after this step.</source>
        <translation>このステップの前後で、レイヤーがノイズから計算する値を ONNX Runtime で比較しました。</translation>
    </message>
    <message>
        <source>Compared with what ONNX Runtime computes from this step&apos;s inputs.</source>
        <translation>ONNX Runtime がこのステップの入力から計算した値と比較しました。</translation>
    </message>
    <message>
        <source>The original does not get that far on generated inputs. %1.</source>
        <translation>生成した入力では、元のモデルはここまで実行できません。%1。</translation>
    </message>
    <message>
        <source>Compared with the value that the original has in ONNX Runtime on generated inputs.</source>
        <translation>生成した入力で元のモデルを ONNX Runtime で実行した値と比較しました。</translation>
    </message>
    <message>
        <source>The new target fails on generated inputs. %1.</source>
        <translation>新しいターゲット形状は生成した入力で失敗します。%1。</translation>
    </message>
    <message>
        <source>Compared the shape that the new target gives with the original&apos;s in ONNX Runtime on generated inputs.</source>
        <translation>生成した入力を使い、新しいターゲットによる形状と元の形状を ONNX Runtime で比較しました。</translation>
    </message>
    <message>
        <source>The original cannot be run. %1.</source>
        <translation>元のモデルを実行できません。%1。</translation>
    </message>
    <message>
        <source>The second model has no such output</source>
        <translation>2 つ目のモデルにこの出力はありません</translation>
    </message>
    <message>
        <source>The first model has no outputs.</source>
        <translation>1 つ目のモデルに出力がありません。</translation>
    </message>
    <message>
        <source>The second model lacks the output %1.</source>
        <translation>2 つ目のモデルに出力 %1 がありません。</translation>
    </message>
    <message>
        <source>Running the first model</source>
        <translation>1 つ目のモデルを実行中</translation>
    </message>
    <message>
        <source>Running the second model</source>
        <translation>2 つ目のモデルを実行中</translation>
    </message>
    <message>
        <source>Nothing was compared. %1.</source>
        <translation>何も比較されませんでした。%1。</translation>
    </message>
    <message>
        <source>The first model does not run. %1.</source>
        <translation>1 つ目のモデルを実行できません。%1。</translation>
    </message>
    <message>
        <source>The second model does not run. %1.</source>
        <translation>2 つ目のモデルを実行できません。%1。</translation>
    </message>
    <message>
        <source>The models differ. The first value that diverges is %1: %2.</source>
        <translation>モデルは一致しません。最初に食い違う値は %1 です: %2。</translation>
    </message>
    <message>
        <source>Nothing was proved. %1</source>
        <translation>何も確認できませんでした。%1</translation>
    </message>
    <message numerus="yes">
        <source>Only partly verified: %n value(s) could be compared, and none differs. %1</source>
        <translation>
            <numerusform>一部のみ検証しました: 比較できた %n 個の値に不一致はありません。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The output %1 is empty or all NaN on these inputs; real inputs may tell more.</source>
        <translation>この入力では出力 %1 が空か、すべて NaN です。実際の入力ならさらに確認できる可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>The models agree in %n output(s), on two sets of inputs.</source>
        <translation>
            <numerusform>2 組の入力で、両モデルの %n 個の出力が一致しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The models agree in %n output(s).</source>
        <translation>
            <numerusform>両モデルの %n 個の出力が一致しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 A graph this large runs in stages, so loading it whole was not tried.</source>
        <translation>%1 この規模のグラフは段階的に実行されるため、全体の読み込みは試していません。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み取れません: %2</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file</source>
        <translation>ファイルではなくパイプかデバイスです</translation>
    </message>
    <message>
        <source>the range lies beyond its end</source>
        <translation>範囲がファイルの末尾を超えています</translation>
    </message>
    <message>
        <source>%1 was changed or deleted after it was opened</source>
        <translation>%1 は開いた後に変更または削除されました</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>%1 already exists</source>
        <translation>%1 はすでに存在します</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not a regular file</source>
        <translation>%1 に書き込めません: 通常のファイルではありません</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number of bytes; write it like 4096, 64KiB or 2GB</source>
        <translation>「%1」はバイト数ではありません。4096、64KiB、2GB のように指定してください</translation>
    </message>
    <message>
        <source>The %1 before it is kept</source>
        <translation>直前の %1 が残されています</translation>
    </message>
    <message>
        <source>The folded weights would leave the range of %1</source>
        <translation>フォールド後の重みが %1 の範囲を超えます</translation>
    </message>
    <message>
        <source>Folded %1 into %2</source>
        <translation>%1 を %2 に融合</translation>
    </message>
    <message>
        <source>Its branch has inputs, sparse initializers or another number of outputs</source>
        <translation>分岐に入力やスパースイニシャライザーがあるか、出力の数が異なります</translation>
    </message>
    <message>
        <source>Replaced If by its %1</source>
        <translation>If をその %1 で置換</translation>
    </message>
    <message>
        <source>It would widen a weight and add %1</source>
        <translation>重みの型が広がり、%1 増えます</translation>
    </message>
    <message>
        <source>Runtimes need it to run the model quantized</source>
        <translation>ランタイムがモデルを量子化のまま実行するのに必要です</translation>
    </message>
    <message>
        <source>It depends on an attribute that its function&apos;s caller sets</source>
        <translation>関数の呼び出し側が設定する属性に依存しています</translation>
    </message>
    <message>
        <source>ONNX Runtime gives the shape %1, where the operator&apos;s specification gives %2</source>
        <translation>ONNX Runtime は形状 %1 を返しますが、オペレーターの仕様では %2 です</translation>
    </message>
    <message>
        <source>Computed %1</source>
        <translation>%1 を計算</translation>
    </message>
    <message>
        <source>It gives other values on every run</source>
        <translation>実行のたびに異なる値を返します</translation>
    </message>
    <message numerus="yes">
        <source>Stored %n Constant node(s) as initializers</source>
        <translation>
            <numerusform>%n 個の Constant ノードをイニシャライザーとして格納</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed %1, which no output needs</source>
        <translation>どの出力にも不要な %1 を削除</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n tensor(s) that no output needs</source>
        <translation>
            <numerusform>どの出力にも不要なテンソル %n 個を削除</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the function %1, which nothing calls</source>
        <translation>呼び出されない関数 %1 を削除</translation>
    </message>
    <message>
        <source>Merged %1 into %2, which computes the same</source>
        <translation>%1 を同じ計算をする %2 に統合</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n identical tensor(s) into %1</source>
        <translation>
            <numerusform>同一のテンソル %n 個を %1 に統合</numerusform>
        </translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>フォールド中</translation>
    </message>
    <message>
        <source>Folding gave an invalid model, which is a fault in OnnxLens: %1</source>
        <translation>フォールドの結果が無効なモデルになりました。これは OnnxLens の不具合です: %1</translation>
    </message>
    <message>
        <source>The model cannot be folded: %1</source>
        <translation>モデルをフォールドできません: %1</translation>
    </message>
    <message>
        <source>The model cannot be folded: it has training graphs, which change its weights</source>
        <translation>モデルをフォールドできません: 重みを変更する学習用グラフがあります</translation>
    </message>
    <message>
        <source>It was kept on request</source>
        <translation>指定により残されました</translation>
    </message>
    <message>
        <source>%1 is also an input, so a caller can override it</source>
        <translation>%1 は入力でもあるため、呼び出し側が上書きできます</translation>
    </message>
    <message>
        <source>It would add %1, and with the folds like it %2, where the growth limit is %3</source>
        <translation>%1 増え、同種のフォールドと合わせると %2 になりますが、増加の上限は %3 です</translation>
    </message>
    <message>
        <source>It would add %1, and the growth limit leaves %2</source>
        <translation>%1 増えますが、増加上限の残りは %2 です</translation>
    </message>
    <message>
        <source>It would add more than the %1 that the growth limit leaves</source>
        <translation>増加上限の残り %1 を超えて増えます</translation>
    </message>
    <message>
        <source>Its result is a sequence or an optional, which a model cannot store</source>
        <translation>結果がシーケンスまたは optional のため、モデルに格納できません</translation>
    </message>
    <message>
        <source>Its result overflows float16, where a runtime would carry on in float32</source>
        <translation>結果が float16 でオーバーフローします。ランタイムなら float32 で計算を続けます</translation>
    </message>
    <message>
        <source>It feeds a node whose shapes conflict; were they all known, runtimes would refuse the model</source>
        <translation>形状が矛盾するノードへの入力です。形状がすべて既知になると、ランタイムがモデルを拒否します</translation>
    </message>
    <message>
        <source>Computes nodes whose inputs are all constant</source>
        <translation>入力がすべて定数のノードを計算します</translation>
    </message>
    <message>
        <source>Replaces shape arithmetic by what inference knows</source>
        <translation>形状の計算を形状推論の結果で置き換えます</translation>
    </message>
    <message>
        <source>Inlines an If whose condition is known</source>
        <translation>条件が既知の If をインライン展開します</translation>
    </message>
    <message>
        <source>Folds BatchNormalization, scales and biases into the Conv or Gemm before them</source>
        <translation>BatchNormalization、スケール、バイアスを直前の Conv や Gemm に融合します</translation>
    </message>
    <message>
        <source>Removes nodes that change nothing, and merges chains of Reshape or Transpose</source>
        <translation>何も変えないノードを削除し、連続する Reshape や Transpose を統合します</translation>
    </message>
    <message>
        <source>Merges equal nodes and identical tensors</source>
        <translation>等価なノードと同一のテンソルを統合します</translation>
    </message>
    <message>
        <source>Removes what no output needs</source>
        <translation>どの出力にも不要なものを削除します</translation>
    </message>
    <message>
        <source>Merged %1 and %2</source>
        <translation>%1 と %2 を統合</translation>
    </message>
    <message>
        <source>It changes nothing, but it gives the output %1 its name</source>
        <translation>値は変えませんが、出力 %1 に名前を与えています</translation>
    </message>
    <message>
        <source>Removed %1, which changes nothing</source>
        <translation>何も変えない %1 を削除</translation>
    </message>
    <message>
        <source>Replaced %1 by its value, which follows from shapes</source>
        <translation>%1 を形状から求まる値で置換</translation>
    </message>
    <message>
        <source>Replaced %1 by %2, which holds the same sizes</source>
        <translation>%1 を同じサイズを持つ %2 で置換</translation>
    </message>
    <message>
        <source>Made the target of %1 the constant %2</source>
        <translation>%1 のターゲット形状を定数 %2 に変更</translation>
    </message>
    <message>
        <source>%1 was declared as %2, but is %3</source>
        <translation>%1 は %2 と宣言されていましたが、実際は %3 です</translation>
    </message>
    <message>
        <source>The tensor %1 takes %2 and cannot be split, so its shard is larger than %3</source>
        <translation>テンソル %1 は %2 あり分割できないため、そのシャードは %3 を超えます</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; must be a file name or a path down from the model&apos;s folder, with no dot at its end or after another</source>
        <translation>データファイル「%1」は、ファイル名かモデルのフォルダー以下のパスで、末尾のドットや連続するドットのないものにしてください</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; has characters that ONNX&apos;s tools do not take for a file name</source>
        <translation>データファイル「%1」には、ONNX のツールがファイル名として受け付けない文字があります</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder</source>
        <translation>%1 に書き込めません: フォルダーです</translation>
    </message>
    <message>
        <source>Cannot write %1: %2 is a link</source>
        <translation>%1 に書き込めません: %2 はリンクです</translation>
    </message>
    <message>
        <source>Cannot replace %1, since %2 reads its weights from it. Choose another name.</source>
        <translation>%2 が重みを読み取っているため、%1 は置き換えられません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Cannot replace the model %1 with a data file</source>
        <translation>モデル %1 をデータファイルで置き換えることはできません</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist</source>
        <translation>%1 に書き込めません: フォルダー %2 が存在しません</translation>
    </message>
    <message>
        <source>Cannot replace %1, which is part of the model. Choose another name.</source>
        <translation>%1 はモデルの一部のため置き換えられません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>The export needs %1, but only %2 is free in %3</source>
        <translation>エクスポートには %1 必要ですが、%3 の空きは %2 です</translation>
    </message>
    <message>
        <source>The graph alone is larger than the 2 GiB that an ONNX file can be</source>
        <translation>グラフだけで ONNX ファイルの上限 2 GiB を超えています</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2</source>
        <translation>フォルダー %1 を作成できません: %2</translation>
    </message>
    <message>
        <source>The model and its data cannot both be named %1</source>
        <translation>モデルとデータの両方を %1 という名前にはできません</translation>
    </message>
    <message numerus="yes">
        <source>Dropped the pre-packed weights of %n tensor(s) that went inline</source>
        <translation>
            <numerusform>インラインになった %n 個のテンソルのプリパック済み重みを破棄しました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped the pre-packed weights of %n tensor(s) that folding changed or removed</source>
        <translation>
            <numerusform>フォールドで変更・削除された %n 個のテンソルのプリパック済み重みを破棄しました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped the damaged pre-packed weights of %n tensor(s)</source>
        <translation>
            <numerusform>%n 個のテンソルの破損したプリパック済み重みを破棄しました</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped the checksums of the old data files</source>
        <translation>古いデータファイルのチェックサムを破棄しました</translation>
    </message>
    <message>
        <source>Dropped the external-data key &quot;%1&quot;, which ONNX Runtime refuses</source>
        <translation>ONNX Runtime が拒否する外部データキー「%1」を破棄しました</translation>
    </message>
    <message>
        <source>An all-inline model has no data file, so it takes no other storage option</source>
        <translation>すべてインラインのモデルにはデータファイルがないため、ほかのストレージオプションは指定できません</translation>
    </message>
    <message>
        <source>Choose either a file per tensor or shards of a given size, not both</source>
        <translation>テンソルごとのファイルか、指定サイズのシャードのどちらか一方を選んでください</translation>
    </message>
    <message>
        <source>A shard must be allowed more than 0 bytes</source>
        <translation>シャードのサイズは 0 バイトより大きくしてください</translation>
    </message>
    <message>
        <source>The alignment must be a power of two up to 1 GiB, such as 4096 or 64KiB, not %1</source>
        <translation>アラインメントは %1 ではなく、4096 や 64KiB など 1 GiB 以下の 2 のべき乗にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a file</source>
        <translation>「%1」はファイル名ではありません</translation>
    </message>
    <message>
        <source>An export is a binary model, so %1 needs another ending</source>
        <translation>エクスポートはバイナリモデルのため、%1 には別の拡張子が必要です</translation>
    </message>
    <message>
        <source>With every tensor inline the model would take %1, but protobuf cannot read a file of 2 GiB or more. Use external data.</source>
        <translation>すべてインラインにするとモデルは %1 になりますが、protobuf は 2 GiB 以上のファイルを読めません。外部データを使ってください。</translation>
    </message>
    <message>
        <source>The model file would still take %1, but protobuf cannot read a file of 2 GiB or more. Lower the threshold.</source>
        <translation>モデルファイルはなお %1 になりますが、protobuf は 2 GiB 以上のファイルを読めません。しきい値を下げてください。</translation>
    </message>
    <message>
        <source>%1. The new model %2 is whole, but may read its weights from %3: keep that folder, or export it again.</source>
        <translation>%1。新しいモデル %2 は完全ですが、重みを %3 から読み取る可能性があります。そのフォルダーを残すか、再度エクスポートしてください。</translation>
    </message>
    <message>
        <source>it is marked as external but names no data file</source>
        <translation>外部データとされていますが、データファイルの指定がありません</translation>
    </message>
    <message>
        <source>its location %1 is not a file name</source>
        <translation>場所 %1 はファイル名ではありません</translation>
    </message>
    <message>
        <source>its location %1 is outside the model&apos;s folder</source>
        <translation>場所 %1 はモデルのフォルダーの外です</translation>
    </message>
    <message>
        <source>the data file %1 is missing from %2</source>
        <translation>データファイル %1 が %2 にありません</translation>
    </message>
    <message>
        <source>the data file %1 cannot be opened: %2</source>
        <translation>データファイル %1 を開けません: %2</translation>
    </message>
    <message>
        <source>its location %1 is a link that leads outside the model&apos;s folder</source>
        <translation>場所 %1 はモデルのフォルダーの外を指すリンクです</translation>
    </message>
    <message>
        <source>the data file %1 is too short: its size is %2, but the data goes on to byte %3</source>
        <translation>データファイル %1 が短すぎます: サイズは %2 ですが、データはバイト %3 まで続きます</translation>
    </message>
    <message>
        <source>its %1 &apos;%2&apos; is not a number of bytes</source>
        <translation>%1 の「%2」はバイト数ではありません</translation>
    </message>
    <message>
        <source>strings cannot be stored externally</source>
        <translation>文字列は外部に格納できません</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>書き込み中</translation>
    </message>
    <message>
        <source>Waiting for the disk</source>
        <translation>ディスクを待機中</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, not the model itself; fetch the model with &apos;git lfs pull&apos;</source>
        <translation>モデル本体ではなく Git LFS のポインターです。「git lfs pull」でモデルを取得してください</translation>
    </message>
    <message>
        <source>it is a web page, probably saved in place of the download</source>
        <translation>Web ページです。ダウンロード対象の代わりに保存されたようです</translation>
    </message>
    <message>
        <source>it is in ONNX Runtime&apos;s .ort format; open the .onnx file that it was made from</source>
        <translation>ONNX Runtime の .ort 形式です。変換元の .onnx ファイルを開いてください</translation>
    </message>
    <message>
        <source>it is a TensorFlow Lite model, not an ONNX one</source>
        <translation>ONNX ではなく TensorFlow Lite のモデルです</translation>
    </message>
    <message>
        <source>it is a GGUF file, not an ONNX model</source>
        <translation>ONNX モデルではなく GGUF ファイルです</translation>
    </message>
    <message>
        <source>it is a safetensors file, which holds weights but no graph</source>
        <translation>safetensors ファイルです。重みのみでグラフを含みません</translation>
    </message>
    <message>
        <source>it is a zip archive; unpack it first</source>
        <translation>zip アーカイブです。先に展開してください</translation>
    </message>
    <message>
        <source>it is a PyTorch or pickle file; export the model to ONNX first</source>
        <translation>PyTorch または pickle のファイルです。先にモデルを ONNX にエクスポートしてください</translation>
    </message>
    <message>
        <source>it is compressed with gzip; unpack it first</source>
        <translation>gzip で圧縮されています。先に展開してください</translation>
    </message>
    <message>
        <source>it is a NumPy array, not an ONNX model</source>
        <translation>ONNX モデルではなく NumPy 配列です</translation>
    </message>
    <message>
        <source>it is JSON text, not an ONNX model</source>
        <translation>ONNX モデルではなく JSON テキストです</translation>
    </message>
    <message>
        <source>it looks like a model&apos;s data file; open the .onnx file beside it</source>
        <translation>モデルのデータファイルのようです。同じ場所の .onnx ファイルを開いてください</translation>
    </message>
    <message>
        <source>it is not an ONNX model; if it is a model&apos;s data file, open the .onnx file beside it</source>
        <translation>ONNX モデルではありません。モデルのデータファイルなら、同じ場所の .onnx ファイルを開いてください</translation>
    </message>
    <message>
        <source>its elements are damaged</source>
        <translation>要素が破損しています</translation>
    </message>
    <message>
        <source>its elements do not fit its shape %1</source>
        <translation>要素が形状 %1 に合いません</translation>
    </message>
    <message>
        <source>read by shape inference</source>
        <translation>形状推論が読み取る</translation>
    </message>
    <message>
        <source>may be read while the model loads</source>
        <translation>モデルの読み込み時に読まれる可能性あり</translation>
    </message>
    <message>
        <source>held by an attribute</source>
        <translation>属性が保持</translation>
    </message>
    <message>
        <source>part of a sparse tensor</source>
        <translation>スパーステンソルの一部</translation>
    </message>
    <message>
        <source>made of strings</source>
        <translation>文字列で構成</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>ファイルが破損しています</translation>
    </message>
    <message>
        <source>it holds no graph, so it is truncated or not a model</source>
        <translation>グラフがありません。途中で切れているか、モデルではありません</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>UTF-8 のテキストではありません</translation>
    </message>
    <message>
        <source>its graphs are nested more than %1 deep</source>
        <translation>グラフのネストが %1 段を超えています</translation>
    </message>
    <message>
        <source>it is not valid ONNX text (%1)</source>
        <translation>有効な ONNX テキストではありません (%1)</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>モデルを読み込み中</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 を開けません: %2</translation>
    </message>
    <message>
        <source>the file is truncated: its size is %1, but its content goes on to byte %2 at least</source>
        <translation>ファイルが途中で切れています: サイズは %1 ですが、内容は少なくともバイト %2 まで続きます</translation>
    </message>
    <message>
        <source>the file is damaged near byte %1</source>
        <translation>ファイルはバイト %1 付近で破損しています</translation>
    </message>
    <message>
        <source>it has more than %1 nodes</source>
        <translation>ノードが %1 個を超えています</translation>
    </message>
    <message>
        <source>the file is larger than the 2 GiB that an ONNX model without its external data can be</source>
        <translation>ファイルが ONNX モデル (外部データを除く) の上限 2 GiB を超えています</translation>
    </message>
    <message>
        <source>Cannot write in %1: another program keeps the folder locked</source>
        <translation>%1 に書き込めません: 別のプログラムがフォルダーをロックしています</translation>
    </message>
    <message>
        <source>The %1 s that a model of this size may compute for are used up</source>
        <translation>このサイズのモデルに許される計算時間 %1 秒を使い切りました</translation>
    </message>
    <message>
        <source>The computed values would take more than the %1 that a model of this size may use</source>
        <translation>計算した値が、このサイズのモデルに許される %1 を超えてしまいます</translation>
    </message>
    <message>
        <source>An integer is divided by zero</source>
        <translation>整数をゼロで除算しています</translation>
    </message>
    <message>
        <source>The result would be larger than %1</source>
        <translation>結果が %1 を超えます</translation>
    </message>
    <message>
        <source>%1 is not a constant</source>
        <translation>%1 は定数ではありません</translation>
    </message>
    <message>
        <source>%1 is not a tensor</source>
        <translation>%1 はテンソルではありません</translation>
    </message>
    <message>
        <source>A sequence holds tensors of one type only</source>
        <translation>シーケンスには同じ型のテンソルしか入りません</translation>
    </message>
    <message>
        <source>Index %1 is out of range for a size of %2</source>
        <translation>インデックス %1 はサイズ %2 の範囲外です</translation>
    </message>
    <message>
        <source>The optional is empty</source>
        <translation>optional が空です</translation>
    </message>
    <message>
        <source>The subgraph of this %1 does not fit its inputs and outputs</source>
        <translation>この %1 のサブグラフは入出力と合いません</translation>
    </message>
    <message>
        <source>This %1 needs a single %2</source>
        <translation>この %1 には単一の %2 が必要です</translation>
    </message>
    <message>
        <source>It runs no rounds, so the shape of its result is unknown</source>
        <translation>1 回も反復しないため、結果の形状が不明です</translation>
    </message>
    <message>
        <source>Its rounds give results of different shapes</source>
        <translation>反復ごとに結果の形状が異なります</translation>
    </message>
    <message>
        <source>Runtimes disagree on a Loop that has no condition and whose body stops it</source>
        <translation>条件がなく本体が停止させる Loop は、ランタイムによって動作が異なります</translation>
    </message>
    <message>
        <source>A Scan with sequence lengths leaves parts of its result undefined</source>
        <translation>シーケンス長付きの Scan は結果の一部が未定義になります</translation>
    </message>
    <message>
        <source>An attribute depends on the caller of its function</source>
        <translation>属性が関数の呼び出し側に依存しています</translation>
    </message>
    <message>
        <source>An attribute of this %1 is not of the type that it states</source>
        <translation>この %1 の属性が宣言された型と異なります</translation>
    </message>
    <message>
        <source>This %1 has more outputs than it computes</source>
        <translation>この %1 には計算する数より多くの出力があります</translation>
    </message>
    <message>
        <source>The model imports no opset for the domain of %1</source>
        <translation>モデルは %1 のドメインの opset をインポートしていません</translation>
    </message>
    <message>
        <source>Subgraphs and functions are nested more than %1 deep</source>
        <translation>サブグラフと関数のネストが %1 段を超えています</translation>
    </message>
    <message>
        <source>Runtimes disagree on a backward Slice that ends at the largest integer</source>
        <translation>最大の整数で終わる逆方向の Slice は、ランタイムによって動作が異なります</translation>
    </message>
    <message>
        <source>%1 draws random numbers</source>
        <translation>%1 は乱数を生成します</translation>
    </message>
    <message>
        <source>The subgraph of this %1 uses values from outside</source>
        <translation>この %1 のサブグラフは外側の値を使っています</translation>
    </message>
    <message>
        <source>%1 lacks its input %2</source>
        <translation>%1 に入力 %2 がありません</translation>
    </message>
    <message>
        <source>Input %1 (%2, %3) does not suit this %4</source>
        <translation>入力 %1 (%2、%3) はこの %4 に適合しません</translation>
    </message>
    <message>
        <source>The result would have a negative size: %1</source>
        <translation>結果のサイズが負になります: %1</translation>
    </message>
    <message>
        <source>Axis %1 is out of range for rank %2</source>
        <translation>軸 %1 はランク %2 の範囲外です</translation>
    </message>
    <message>
        <source>Axis %1 is named twice</source>
        <translation>軸 %1 が 2 回指定されています</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not broadcast</source>
        <translation>形状 %1 と %2 はブロードキャストできません</translation>
    </message>
    <message>
        <source>A message to or from the worker is garbled</source>
        <translation>ワーカーとの間のメッセージが壊れています</translation>
    </message>
    <message>
        <source>ONNX Runtime and the ONNX specification disagree on this form of %1</source>
        <translation>この形式の %1 は、ONNX Runtime と ONNX の仕様で食い違います</translation>
    </message>
    <message>
        <source>Cannot write a scratch file in %1: %2</source>
        <translation>%1 に一時ファイルを書き込めません: %2</translation>
    </message>
    <message>
        <source>There is no value for %1</source>
        <translation>%1 の値がありません</translation>
    </message>
    <message>
        <source>%1 does not run. %2</source>
        <translation>%1 を実行できません。%2</translation>
    </message>
    <message>
        <source>%1 cannot be reshaped to %2</source>
        <translation>%1 を %2 に変形できません</translation>
    </message>
    <message>
        <source>Runtimes disagree on a Squeeze whose list of axes is empty</source>
        <translation>軸のリストが空の Squeeze は、ランタイムによって動作が異なります</translation>
    </message>
    <message>
        <source>ONNX Runtime ran out of the memory that it may use, which is at most %1</source>
        <translation>ONNX Runtime が使用できるメモリ (最大 %1) を使い切りました</translation>
    </message>
    <message>
        <source>ONNX Runtime says: %1</source>
        <translation>ONNX Runtime のメッセージ: %1</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 を起動できません: %2</translation>
    </message>
    <message>
        <source>The worker does not start; it ends with status %1</source>
        <translation>ワーカーが起動しません。終了ステータスは %1 です</translation>
    </message>
    <message>
        <source>The worker was killed, perhaps for lack of memory</source>
        <translation>ワーカーが強制終了されました。メモリ不足の可能性があります</translation>
    </message>
    <message>
        <source>ONNX Runtime crashed; the worker ended with status %1</source>
        <translation>ONNX Runtime がクラッシュしました。ワーカーの終了ステータスは %1 です</translation>
    </message>
    <message>
        <source>It was still running after %1 s</source>
        <translation>%1 秒たっても終わりませんでした</translation>
    </message>
    <message>
        <source>function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>未定義</translation>
    </message>
    <message>
        <source>from %1 outside</source>
        <translation>外側の %1 から</translation>
    </message>
    <message>
        <source>input of an outer graph</source>
        <translation>外側のグラフの入力</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>computed by the fold</source>
        <translation>フォールドで計算</translation>
    </message>
    <message>
        <source>external, in %1</source>
        <translation>外部 (%1 内)</translation>
    </message>
    <message>
        <source>inline, in the model file</source>
        <translation>インライン (モデルファイル内)</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>格納先</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 バイト</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>要素数</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>stated by the model</source>
        <translation>モデルが宣言</translation>
    </message>
    <message>
        <source>inferred from the operators</source>
        <translation>オペレーターから推論</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Lost at</source>
        <translation>不明になる箇所</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>省略</translation>
    </message>
    <message>
        <source>Nothing defines this name.</source>
        <translation>この名前はどこにも定義されていません。</translation>
    </message>
    <message>
        <source>Identity of %1</source>
        <translation>%1 の Identity</translation>
    </message>
    <message>
        <source>offset %1, length %2</source>
        <translation>オフセット %1、長さ %2</translation>
    </message>
    <message>
        <source>Input with a default</source>
        <translation>既定値付きの入力</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Dynamic sizes</source>
        <translation>動的なサイズ</translation>
    </message>
    <message>
        <source>Largest weights</source>
        <translation>最大の重み</translation>
    </message>
    <message>
        <source>Opsets</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>ドメイン</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター数</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>%1 inline</source>
        <translation>インライン %1</translation>
    </message>
    <message>
        <source>%1 external</source>
        <translation>外部 %1</translation>
    </message>
    <message>
        <source>%1 computed by the fold</source>
        <translation>フォールドで計算 %1</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>The model does not import it.</source>
        <translation>モデルはこれをインポートしていません。</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Used by its subgraphs</source>
        <translation>サブグラフが使用</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>使用先</translation>
    </message>
    <message>
        <source>Attribute of</source>
        <translation>属性の所有ノード</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Graph metadata</source>
        <translation>グラフのメタデータ</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>サブグラフ</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n ノード</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 … %2</source>
        <translation>%1 … %2</translation>
    </message>
    <message>
        <source>the attribute %1 holds values of several types at once</source>
        <translation>属性 %1 が複数の型の値を同時に持っています</translation>
    </message>
    <message>
        <source>The model has no node, and no node&apos;s output, named %1</source>
        <translation>モデルに %1 という名前のノードもノード出力もありません</translation>
    </message>
    <message>
        <source>The node %1 names no operator</source>
        <translation>ノード %1 にオペレーターの指定がありません</translation>
    </message>
    <message>
        <source>The node %1 has neither inputs nor outputs</source>
        <translation>ノード %1 には入力も出力もありません</translation>
    </message>
    <message>
        <source>The node %1 uses the domain %2, for which no opset is imported</source>
        <translation>ノード %1 が使うドメイン %2 の opset がインポートされていません</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which is an extension to ONNX&apos;s opset %3</source>
        <translation>ノード %1 が使う %2 は ONNX の opset %3 に対する拡張です</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which is no operator of opset %3</source>
        <translation>ノード %1 が使う %2 は opset %3 のオペレーターではありません</translation>
    </message>
    <message>
        <source>The node %1 has an attribute without a name</source>
        <translation>ノード %1 に名前のない属性があります</translation>
    </message>
    <message>
        <source>The node %1 has the attribute %2 more than once</source>
        <translation>ノード %1 の属性 %2 が重複しています</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 refers to a function&apos;s attribute, outside any function</source>
        <translation>ノード %1 の属性 %2 は、関数の外で関数の属性を参照しています</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 states no type</source>
        <translation>ノード %1 の属性 %2 に型の指定がありません</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 is declared as %3 but holds %4</source>
        <translation>ノード %1 の属性 %2 は %3 と宣言されていますが、%4 を保持しています</translation>
    </message>
    <message>
        <source>The node %1 has more inputs or outputs than the function %2 that it calls</source>
        <translation>ノード %1 の入力または出力が、呼び出す関数 %2 より多くなっています</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which opset %3 has withdrawn</source>
        <translation>ノード %1 が使う %2 は opset %3 で廃止されています</translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n input(s), but %2 needs %3</source>
        <translation>
            <numerusform>ノード %1 の入力は %n 個ですが、%2 には %3 個必要です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n input(s), but %2 takes at most %3</source>
        <translation>
            <numerusform>ノード %1 の入力は %n 個ですが、%2 は最大 %3 個です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n output(s), but %2 needs %3</source>
        <translation>
            <numerusform>ノード %1 の出力は %n 個ですが、%2 には %3 個必要です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n output(s), but %2 gives at most %3</source>
        <translation>
            <numerusform>ノード %1 の出力は %n 個ですが、%2 は最大 %3 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>The node %1 omits its required input %2</source>
        <translation>ノード %1 に必須の入力 %2 がありません</translation>
    </message>
    <message>
        <source>The node %1 omits its required output %2</source>
        <translation>ノード %1 に必須の出力 %2 がありません</translation>
    </message>
    <message>
        <source>The node %1 has an attribute %2, which %3 does not know</source>
        <translation>ノード %1 に、%3 にはない属性 %2 があります</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 is of type %3, but must be of type %4</source>
        <translation>ノード %1 の属性 %2 の型は %3 ですが、%4 でなければなりません</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 has no value</source>
        <translation>ノード %1 の属性 %2 に値がありません</translation>
    </message>
    <message>
        <source>The node %1 lacks its required attribute %2</source>
        <translation>ノード %1 に必須の属性 %2 がありません</translation>
    </message>
    <message>
        <source>The function %1 imports opset %2 and the model opset %3, between which %4 changed</source>
        <translation>関数 %1 は opset %2 を、モデルは opset %3 をインポートしており、その間で %4 が変更されています</translation>
    </message>
    <message>
        <source>its shape %1 is impossible</source>
        <translation>形状 %1 は無効です</translation>
    </message>
    <message>
        <source>it has no element type</source>
        <translation>要素型がありません</translation>
    </message>
    <message>
        <source>its data has a length of %1, but %2 of shape %3 needs a length of %4</source>
        <translation>データの長さは %1 ですが、形状 %3 の %2 には長さ %4 が必要です</translation>
    </message>
    <message>
        <source>An unnamed tensor cannot be read: %1</source>
        <translation>名前のないテンソルを読み取れません: %1</translation>
    </message>
    <message>
        <source>The input %1 is not a tensor, so it has no shape to pin</source>
        <translation>入力 %1 はテンソルではないため、固定できる形状がありません</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not pin a dimension; write it like batch=1</source>
        <translation>「%1」では次元を固定できません。batch=1 のように指定してください</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not pin a shape; write it like image=1x3x640x640</source>
        <translation>「%1」では形状を固定できません。image=1x3x640x640 のように指定してください</translation>
    </message>
    <message>
        <source>No input has a dimension named %1; none has a name at all</source>
        <translation>%1 という名前の次元を持つ入力はありません。名前付きの次元自体がありません</translation>
    </message>
    <message>
        <source>No input has a dimension named %1; the names are: %2</source>
        <translation>%1 という名前の次元を持つ入力はありません。使える名前: %2</translation>
    </message>
    <message numerus="yes">
        <source>it holds %n string(s), which does not fit its shape</source>
        <translation>
            <numerusform>文字列が %n 個あり、形状に合いません</numerusform>
        </translation>
    </message>
    <message>
        <source>its data is external, and no folder is known</source>
        <translation>データは外部にありますが、フォルダーが不明です</translation>
    </message>
    <message>
        <source>The model states no IR version</source>
        <translation>モデルに IR バージョンの指定がありません</translation>
    </message>
    <message>
        <source>IR version %1 is newer than %2, the last that OnnxLens knows</source>
        <translation>IR バージョン %1 は、OnnxLens が対応する最新の %2 より新しいものです</translation>
    </message>
    <message>
        <source>A model below IR version 3 cannot import opsets</source>
        <translation>IR バージョン 3 未満のモデルは opset をインポートできません</translation>
    </message>
    <message>
        <source>The model imports no opset</source>
        <translation>モデルは opset をインポートしていません</translation>
    </message>
    <message>
        <source>Opset %1 of %2 is newer than %3, the last that OnnxLens knows, so its nodes are not checked</source>
        <translation>%2 の opset %1 は OnnxLens が対応する最新の %3 より新しいため、そのノードはチェックされません</translation>
    </message>
    <message>
        <source>The model imports opset %1, which does not exist</source>
        <translation>モデルは存在しない opset %1 をインポートしています</translation>
    </message>
    <message>
        <source>The metadata key %1 appears more than once</source>
        <translation>メタデータのキー %1 が重複しています</translation>
    </message>
    <message>
        <source>A subgraph of the node %1 has no name</source>
        <translation>ノード %1 のサブグラフに名前がありません</translation>
    </message>
    <message>
        <source>The graph has no name</source>
        <translation>グラフに名前がありません</translation>
    </message>
    <message>
        <source>An input or output of the graph %1 has no name</source>
        <translation>グラフ %1 の入力または出力に名前がありません</translation>
    </message>
    <message>
        <source>The model&apos;s input or output %1 has no type</source>
        <translation>モデルの入力または出力 %1 に型がありません</translation>
    </message>
    <message>
        <source>The model&apos;s input or output %1 states no shape, not even a rank</source>
        <translation>モデルの入力または出力 %1 には形状もランクも指定されていません</translation>
    </message>
    <message>
        <source>An initializer of the graph %1 has no name</source>
        <translation>グラフ %1 のイニシャライザーに名前がありません</translation>
    </message>
    <message>
        <source>Below IR version 4, the initializer %1 must also be an input</source>
        <translation>IR バージョン 4 未満では、イニシャライザー %1 は入力でもある必要があります</translation>
    </message>
    <message>
        <source>The input %1 is listed more than once</source>
        <translation>入力 %1 が重複しています</translation>
    </message>
    <message>
        <source>More than one initializer is named %1</source>
        <translation>%1 という名前のイニシャライザーが複数あります</translation>
    </message>
    <message>
        <source>More than one node is named %1, which ONNX Runtime refuses</source>
        <translation>%1 という名前のノードが複数あり、ONNX Runtime に拒否されます</translation>
    </message>
    <message>
        <source>The node %1 defines %2, which is already defined</source>
        <translation>ノード %1 は定義済みの %2 を定義しています</translation>
    </message>
    <message>
        <source>The node %1 defines %2, which an enclosing graph already defines</source>
        <translation>ノード %1 は外側のグラフで定義済みの %2 を定義しています</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which nothing defines</source>
        <translation>ノード %1 は未定義の %2 を使っています</translation>
    </message>
    <message>
        <source>Nothing defines the output %1</source>
        <translation>出力 %1 はどこにも定義されていません</translation>
    </message>
    <message>
        <source>The nodes are not in topological order: %1 uses %2 before %3 makes it</source>
        <translation>ノードがトポロジカル順ではありません: %3 が生成する前に %1 が %2 を使っています</translation>
    </message>
    <message numerus="yes">
        <source>The node %1 depends on its own output, so %n node(s) can never run</source>
        <translation>
            <numerusform>ノード %1 が自身の出力に依存しているため、%n 個のノードは実行できません</numerusform>
        </translation>
    </message>
    <message>
        <source>A function has no name</source>
        <translation>名前のない関数があります</translation>
    </message>
    <message>
        <source>The function %1 is defined more than once</source>
        <translation>関数 %1 が複数回定義されています</translation>
    </message>
    <message>
        <source>The function %1 lists the output %2 more than once</source>
        <translation>関数 %1 の出力 %2 が重複しています</translation>
    </message>
    <message>
        <source>The function %1 lists the attribute %2 more than once</source>
        <translation>関数 %1 の属性 %2 が重複しています</translation>
    </message>
    <message>
        <source>The function %1 never ends: its call of %2 leads to a function that calls itself</source>
        <translation>関数 %1 は終了しません: %2 の呼び出しが、自身を呼び出す関数に至ります</translation>
    </message>
    <message>
        <source>Input %1 has rank %2, not %3.</source>
        <translation>入力 %1 のランクは %3 ではなく %2 です。</translation>
    </message>
    <message>
        <source>Input %1 has rank %2, and needs at least %3.</source>
        <translation>入力 %1 のランクは %2 ですが、%3 以上が必要です。</translation>
    </message>
    <message>
        <source>The axis %1 is out of range for rank %2.</source>
        <translation>軸 %1 はランク %2 の範囲外です。</translation>
    </message>
    <message>
        <source>The axis %1 is given twice.</source>
        <translation>軸 %1 が 2 回指定されています。</translation>
    </message>
    <message>
        <source>The sizes %1 and %2 must be equal.</source>
        <translation>サイズ %1 と %2 は等しくなければなりません。</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not broadcast.</source>
        <translation>形状 %1 と %2 はブロードキャストできません。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; is nested more than %2 deep.</source>
        <translation>ノード「%1」のネストが %2 段を超えています。</translation>
    </message>
    <message>
        <source>A branch has %1 outputs, not %2.</source>
        <translation>分岐の出力が %2 個ではなく %1 個です。</translation>
    </message>
    <message>
        <source>The number of scanned inputs does not fit.</source>
        <translation>スキャンする入力の数が合いません。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; calls the function &quot;%2&quot; from within itself.</source>
        <translation>ノード「%1」は関数「%2」をその内部から呼び出しています。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; calls the function &quot;%2&quot; beyond the limit on expanding functions.</source>
        <translation>ノード「%1」による関数「%2」の呼び出しは、関数展開の上限を超えています。</translation>
    </message>
    <message>
        <source>An input does not state or name its sizes.</source>
        <translation>サイズの値も名前も指定していない入力があります。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; is on or behind a cycle.</source>
        <translation>ノード「%1」は循環の上かその後ろにあります。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; needs a tensor that cannot be read. %2</source>
        <translation>ノード「%1」に必要なテンソルを読み取れません。%2</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; has the unknown operator %2, and no declared shape.</source>
        <translation>ノード「%1」のオペレーター %2 は不明で、形状の宣言もありません。</translation>
    </message>
    <message>
        <source>The sizes that the node &quot;%1&quot; gives depend on which way its subgraphs run.</source>
        <translation>ノード「%1」が返すサイズは、サブグラフの実行経路に依存します。</translation>
    </message>
    <message>
        <source>The sizes that the node &quot;%1&quot; gives depend on the data, not only on the inputs&apos; sizes.</source>
        <translation>ノード「%1」が返すサイズは、入力のサイズだけでなくデータにも依存します。</translation>
    </message>
    <message>
        <source>Input %1 is missing.</source>
        <translation>入力 %1 がありません。</translation>
    </message>
    <message>
        <source>An optional cannot hold another.</source>
        <translation>optional に別の optional は入れられません。</translation>
    </message>
    <message>
        <source>The element types %1 and %2 must be equal.</source>
        <translation>要素型 %1 と %2 は同じでなければなりません。</translation>
    </message>
    <message>
        <source>It has no single value.</source>
        <translation>値が 1 つに定まりません。</translation>
    </message>
    <message>
        <source>A step is 0.</source>
        <translation>ステップ幅が 0 です。</translation>
    </message>
    <message>
        <source>The starts, ends, axes and steps differ in length.</source>
        <translation>starts、ends、axes、steps の長さが異なります。</translation>
    </message>
    <message>
        <source>There are %1 sizes for %2 outputs.</source>
        <translation>%2 個の出力に対してサイズが %1 個あります。</translation>
    </message>
    <message>
        <source>There are %1 pads for %2 axes.</source>
        <translation>%2 個の軸に対して pads が %1 個あります。</translation>
    </message>
    <message>
        <source>The indices reach beyond the input&apos;s rank of %1.</source>
        <translation>インデックスが入力のランク %1 を超えています。</translation>
    </message>
    <message>
        <source>The target shape holds -1 more than once.</source>
        <translation>ターゲット形状に -1 が複数あります。</translation>
    </message>
    <message>
        <source>The shape %1 cannot become %2.</source>
        <translation>形状 %1 は %2 にできません。</translation>
    </message>
    <message>
        <source>The target shape copies axis %1, which the input lacks.</source>
        <translation>ターゲット形状が、入力にない軸 %1 をコピーしています。</translation>
    </message>
    <message>
        <source>The target shape holds -1 beside a size of 0.</source>
        <translation>ターゲット形状に -1 とサイズ 0 が両方あります。</translation>
    </message>
    <message>
        <source>There are %1 repeats for rank %2.</source>
        <translation>ランク %2 に対して repeats が %1 個あります。</translation>
    </message>
    <message>
        <source>The equation does not fit the rank of input %1.</source>
        <translation>式が入力 %1 のランクに合いません。</translation>
    </message>
    <message>
        <source>The equation&apos;s result has a letter that no input has.</source>
        <translation>式の結果に、どの入力にもない文字があります。</translation>
    </message>
    <message>
        <source>The attribute %1 has %2 values, not %3.</source>
        <translation>属性 %1 の値が %3 個ではなく %2 個です。</translation>
    </message>
    <message>
        <source>Strides and dilations must be positive.</source>
        <translation>ストライドとダイレーションは正でなければなりません。</translation>
    </message>
    <message>
        <source>There are %1 sizes or scales for %2 axes.</source>
        <translation>%2 個の軸に対してサイズまたはスケールが %1 個あります。</translation>
    </message>
    <message>
        <source>The kernel is larger than the padded input.</source>
        <translation>カーネルがパディング後の入力より大きくなっています。</translation>
    </message>
    <message>
        <source>Inferring shapes</source>
        <translation>形状を推論中</translation>
    </message>
    <message>
        <source>A size comes out as %1.</source>
        <translation>サイズが %1 になります。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; cannot run. %2</source>
        <translation>ノード「%1」は実行できません。%2</translation>
    </message>
    <message>
        <source>The value &quot;%1&quot; has rank %2, and shapes are inferred up to rank %3.</source>
        <translation>値「%1」のランクは %2 ですが、形状推論はランク %3 までです。</translation>
    </message>
    <message>
        <source>The value &quot;%1&quot; is declared as %2, but it is %3.</source>
        <translation>値「%1」は %2 と宣言されていますが、実際は %3 です。</translation>
    </message>
    <message>
        <source>A range lies beyond the end of its tensor</source>
        <translation>範囲がテンソルの末尾を超えています</translation>
    </message>
    <message>
        <source>NaN or infinity in %1, first at %2</source>
        <translation>NaN または無限大が %1 個、最初は %2</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>誤差 %1</translation>
    </message>
    <message>
        <source>largest error %1 at %2</source>
        <translation>最大誤差 %1 (位置 %2)</translation>
    </message>
    <message>
        <source>Comparing values</source>
        <translation>値を比較中</translation>
    </message>
    <message>
        <source>The shapes differ: %1 and %2</source>
        <translation>形状が異なります: %1 と %2</translation>
    </message>
    <message>
        <source>The types differ: %1 and %2</source>
        <translation>型が異なります: %1 と %2</translation>
    </message>
    <message>
        <source>%1 of %2 differ</source>
        <translation>%2 個中 %1 個が不一致</translation>
    </message>
    <message>
        <source>%1, but for the sign of a zero or the bits of a NaN</source>
        <translation>%1 (ゼロの符号や NaN のビットを除く)</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Elements of the type %1 cannot be read</source>
        <translation>型 %1 の要素は読み取れません</translation>
    </message>
    <message>
        <source>The tensor&apos;s data contradicts its shape</source>
        <translation>テンソルのデータが形状と矛盾しています</translation>
    </message>
    <message>
        <source>The tensor has no element %1</source>
        <translation>テンソルに要素 %1 はありません</translation>
    </message>
    <message>
        <source>“%1” is not an index</source>
        <translation>「%1」はインデックスではありません</translation>
    </message>
    <message>
        <source>Give one flat index, or one for each axis of %1</source>
        <translation>フラットインデックスを 1 つ、または %1 の軸ごとに 1 つ指定してください</translation>
    </message>
    <message>
        <source>The index %1 is outside a size of %2</source>
        <translation>インデックス %1 はサイズ %2 の範囲外です</translation>
    </message>
    <message>
        <source>Elements of type %1 are not real numbers</source>
        <translation>型 %1 の要素は実数ではありません</translation>
    </message>
    <message>
        <source>Elements of type %1 are not integers</source>
        <translation>型 %1 の要素は整数ではありません</translation>
    </message>
    <message>
        <source>Its header is damaged</source>
        <translation>ヘッダーが破損しています</translation>
    </message>
    <message>
        <source>It holds records, which no tensor can</source>
        <translation>テンソルでは表せない構造化レコードを含んでいます</translation>
    </message>
    <message>
        <source>It holds Python objects; convert the array with astype() before saving it</source>
        <translation>Python オブジェクトを含んでいます。保存前に astype() で配列を変換してください</translation>
    </message>
    <message>
        <source>ONNX has no type for NumPy&apos;s “%1”</source>
        <translation>NumPy の「%1」に対応する型は ONNX にありません</translation>
    </message>
    <message>
        <source>It holds text that is not Unicode</source>
        <translation>Unicode ではないテキストを含んでいます</translation>
    </message>
    <message>
        <source>It is a .npz or another archive; save the one array with numpy.save()</source>
        <translation>.npz などのアーカイブです。numpy.save() で配列を 1 つだけ保存してください</translation>
    </message>
    <message>
        <source>It is not a .npy file</source>
        <translation>.npy ファイルではありません</translation>
    </message>
    <message>
        <source>Its format version is unknown</source>
        <translation>形式のバージョンが不明です</translation>
    </message>
    <message>
        <source>It is truncated</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>The strings differ too much in length for a .npy file</source>
        <translation>文字列の長さの差が大きすぎて .npy ファイルにできません</translation>
    </message>
    <message>
        <source>Saving values</source>
        <translation>値を保存中</translation>
    </message>
    <message>
        <source>NumPy holds at most %1 dimensions</source>
        <translation>NumPy の次元数は最大 %1 です</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>メモリ不足です</translation>
    </message>
    <message>
        <source>Drawing values</source>
        <translation>値を描画中</translation>
    </message>
    <message>
        <source>Computing statistics</source>
        <translation>統計量を計算中</translation>
    </message>
    <message>
        <source>Counting values</source>
        <translation>値を集計中</translation>
    </message>
    <message>
        <source>The sparse tensor has %1 values, but its indices have the shape %2</source>
        <translation>スパーステンソルの値は %1 個ですが、インデックスの形状は %2 です</translation>
    </message>
    <message>
        <source>The sparse tensor&apos;s index %1 is outside its shape</source>
        <translation>スパーステンソルのインデックス %1 は形状の範囲外です</translation>
    </message>
    <message>
        <source>The sparse tensor gives two values for one position</source>
        <translation>スパーステンソルの同じ位置に値が 2 つあります</translation>
    </message>
    <message>
        <source>A scale of the shape %1 does not suit a tensor of the shape %2</source>
        <translation>形状 %1 のスケールは形状 %2 のテンソルに適合しません</translation>
    </message>
    <message>
        <source>The tensor is too large</source>
        <translation>テンソルが大きすぎます</translation>
    </message>
    <message>
        <source>The sparse tensor of the shape %1 is too large to expand</source>
        <translation>形状 %1 のスパーステンソルは大きすぎて展開できません</translation>
    </message>
    <message>
        <source>Elements of the type %1 cannot be dequantized</source>
        <translation>型 %1 の要素は逆量子化できません</translation>
    </message>
    <message>
        <source>The zero point and the scale have different sizes</source>
        <translation>ゼロ点とスケールのサイズが異なります</translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>The name of a picture must end in .svg or .png</source>
        <translation>画像の名前は .svg か .png で終わる必要があります</translation>
    </message>
    <message>
        <source>The graph is too large for a readable PNG. Save it as SVG, close some groups, or save only the visible part.</source>
        <translation>グラフが大きすぎて判読できる PNG にできません。SVG で保存するか、グループを閉じるか、表示部分だけを保存してください。</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture</source>
        <translation>画像を作成するメモリが足りません</translation>
    </message>
    <message>
        <source>The model has no node, value or tensor named %1</source>
        <translation>モデルに %1 という名前のノード、値、テンソルはありません</translation>
    </message>
</context>
<context>
    <name>ModelDialog</name>
    <message>
        <source>ONNX models (*.onnx *.onnxtxt *.pb)</source>
        <translation>ONNX モデル (*.onnx *.onnxtxt *.pb)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近使ったファイル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>リストを消去(&amp;C)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>テーマ(&amp;H)</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (機械翻訳)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The language changes the next time that OnnxLens starts.</source>
        <translation>言語は OnnxLens の次回起動時に切り替わります。</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>what failed, then why</comment>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Breadcrumbs</name>
    <message>
        <source>Way to this graph</source>
        <translation>このグラフへのパス</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ByteMapView</name>
    <message>
        <source>Byte map</source>
        <translation>バイトマップ</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom to Selection</source>
        <translation>選択範囲にズーム</translation>
    </message>
    <message>
        <source>Show Whole Files</source>
        <translation>ファイル全体を表示</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ほか %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2, from %3 to %4</source>
        <translation>%2 内の %1 (%3 から %4)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ChangeList</name>
    <message>
        <source>type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>フォールド</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>only in A</source>
        <translation>A のみ</translation>
    </message>
    <message>
        <source>only in B</source>
        <translation>B のみ</translation>
    </message>
    <message>
        <source>%1
A: %2
B: %3</source>
        <translation>%1
A: %2
B: %3</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::CompareWindow</name>
    <message>
        <source>Choose the Model to Compare With</source>
        <translation>比較相手のモデルを選択</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>フォールド後</translation>
    </message>
    <message>
        <source>Choose the First Model</source>
        <translation>1 つ目のモデルを選択</translation>
    </message>
    <message>
        <source>Filter by name, operator or change</source>
        <translation>名前、オペレーター、変更で絞り込み</translation>
    </message>
    <message>
        <source>Comparison tools</source>
        <translation>比較ツール</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Copy Summary</source>
        <translation>概要をコピー</translation>
    </message>
    <message>
        <source>Link Views</source>
        <translation>ビューを連動</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>A から B へ</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Differing</source>
        <translation>不一致数</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Choose a Model to Compare</source>
        <translation>比較するモデルを選択</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>比較するものがまだありません</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>%1 and %2 – OnnxLens</source>
        <translation>%1 と %2 – OnnxLens</translation>
    </message>
    <message>
        <source>The models cannot be compared</source>
        <translation>モデルを比較できません</translation>
    </message>
    <message numerus="yes">
        <source>Other values in %n tensor(s), beyond rounding.</source>
        <translation>
            <numerusform>%n 個のテンソルの値が丸め誤差を超えて異なります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) cannot be judged by comparing values.</source>
        <translation>
            <numerusform>%n 個のテンソルは値の比較では判断できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The models are the same.</source>
        <translation>両モデルは同じです。</translation>
    </message>
    <message numerus="yes">
        <source>The values agree in the %n tensor(s) compared.</source>
        <translation>
            <numerusform>比較した %n 個のテンソルの値は一致しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a tensor or a node</source>
        <translation>テンソルかノードを選択してください</translation>
    </message>
    <message>
        <source>Its values in both models appear here, with their difference.</source>
        <translation>両モデルでの値と、その差分がここに表示されます。</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A: %1
B: %2</translation>
    </message>
    <message>
        <source>Neither model stores this value.</source>
        <translation>どちらのモデルもこの値を格納していません。</translation>
    </message>
    <message>
        <source>The tensors were not compared</source>
        <translation>テンソルは比較されませんでした</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>計算値</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::DetailsView</name>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Select a node, an edge or a weight to read about it.</source>
        <translation>ノード、エッジ、重みを選択すると詳細が表示されます。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>すべてコピー(&amp;A)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Document</name>
    <message>
        <source>Opening</source>
        <translation>開いています</translation>
    </message>
    <message>
        <source>Inferring shapes</source>
        <translation>形状を推論中</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>フォールド中</translation>
    </message>
    <message>
        <source>The model could not be folded</source>
        <translation>モデルをフォールドできませんでした</translation>
    </message>
    <message>
        <source>Shapes could not be inferred</source>
        <translation>形状を推論できませんでした</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ElidedLabel</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ExportDialog</name>
    <message>
        <source>Original</source>
        <translation>元モデル</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>フォールド後</translation>
    </message>
    <message>
        <source>Write inferred &amp;shapes</source>
        <translation>推論した形状を書き込む(&amp;S)</translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation>モデルのエクスポート</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Store the type and shape of every value in the file, where other tools can read them</source>
        <translation>すべての値の型と形状を、ほかのツールが読めるようファイルに格納します</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Equivalent command</source>
        <translation>同等のコマンド</translation>
    </message>
    <message>
        <source>Copy Co&amp;mmand</source>
        <translation>コマンドをコピー(&amp;M)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>それでもエクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>Export As</source>
        <translation>名前を付けてエクスポート</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX モデル (*.onnx)</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s)</source>
        <translation>
            <numerusform>%n ファイル、計 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2 free</source>
        <translation>%1 · 空き %2</translation>
    </message>
    <message>
        <source>Replace Files?</source>
        <translation>ファイルを置き換えますか?</translation>
    </message>
    <message>
        <source>This cannot be undone. The new model will then be opened.</source>
        <translation>この操作は元に戻せません。その後、新しいモデルを開きます。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>キャンセルしました。何も変更されていません。</translation>
    </message>
    <message>
        <source>Exported %1 (%2)</source>
        <translation>%1 をエクスポートしました (%2)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Figures</name>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>min |z|</source>
        <translation>最小 |z|</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>max |z|</source>
        <translation>最大 |z|</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2%)</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>infinities</source>
        <translation>無限大</translation>
    </message>
    <message>
        <source>differing</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>largest error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>largest relative</source>
        <translation>最大相対誤差</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FindField</name>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>前を検索(&amp;P)</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Find (%1)</source>
        <translation>検索 (%1)</translation>
    </message>
    <message>
        <source>Names, operators, attributes such as axis=1, element types, and shapes such as 3x3.
Every word must match. Double quotes ask for the whole name.</source>
        <translation>名前、オペレーター、axis=1 などの属性、要素型、3x3 などの形状。
すべての語が一致する必要があります。二重引用符で囲むと名前の完全一致になります。</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>一致なし</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldBanner</name>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message numerus="yes">
        <source>Folding left %1 of %n node(s).</source>
        <translation>
            <numerusform>フォールドにより %n 個のノードが %1 個になりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>There was nothing to fold.</source>
        <translation>フォールドできるものはありませんでした。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldOptionsDialog</name>
    <message>
        <source>Fold &amp;quantized weights</source>
        <translation>量子化された重みをフォールド(&amp;Q)</translation>
    </message>
    <message>
        <source>Freeze &amp;initializers</source>
        <translation>イニシャライザーを固定(&amp;I)</translation>
    </message>
    <message>
        <source>Keep my &amp;choices</source>
        <translation>選択を保持(&amp;C)</translation>
    </message>
    <message>
        <source>Fold Options</source>
        <translation>フォールドのオプション</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>最適化パス</translation>
    </message>
    <message>
        <source>Growth limit</source>
        <translation>増加の上限</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>The most that all folds together may add, such as 0, 64 MiB or 2 GB.</source>
        <translation>フォールド全体で増えてよい最大量です (例: 0、64 MiB、2 GB)。</translation>
    </message>
    <message>
        <source>Left alone unless you ask</source>
        <translation>指定しない限り変更しないもの</translation>
    </message>
    <message>
        <source>Makes them floats again. Runtimes such as TensorRT then no longer run the model quantized.</source>
        <translation>浮動小数点に戻します。TensorRT などのランタイムは、モデルを量子化のまま実行しなくなります。</translation>
    </message>
    <message>
        <source>Treats weights that a caller could override as constants, and drops them from the inputs.</source>
        <translation>呼び出し側が上書きできる重みを定数として扱い、入力から外します。</translation>
    </message>
    <message>
        <source>Single nodes</source>
        <translation>個別のノード</translation>
    </message>
    <message>
        <source>%1 vetoed, %2 forced.</source>
        <translation>除外 %1 個、強制 %2 個。</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>フォールド(&amp;F)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldReview</name>
    <message>
        <source>Checking folded values</source>
        <translation>フォールド後の値をチェック中</translation>
    </message>
    <message numerus="yes">
        <source>%n different</source>
        <translation>
            <numerusform>不一致 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not checkable</source>
        <translation>
            <numerusform>チェック不可 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n within tolerance</source>
        <translation>
            <numerusform>許容誤差内 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n identical</source>
        <translation>
            <numerusform>完全一致 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between counts</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>The fold computed no values, so there are none to check.</source>
        <translation>フォールドで計算された値がないため、チェックするものはありません。</translation>
    </message>
    <message numerus="yes">
        <source>Checking against ONNX Runtime: %1 of %n value(s) done.</source>
        <translation>
            <numerusform>ONNX Runtime と照合中: %n 個中 %1 個の値が完了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The check failed: %1</source>
        <translation>チェックに失敗しました: %1</translation>
    </message>
    <message numerus="yes">
        <source>The check was stopped after %1 of %n value(s).</source>
        <translation>
            <numerusform>チェックは %n 個中 %1 個の値で中止されました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) checked against ONNX Runtime: %1.</source>
        <translation>
            <numerusform>%n 個の値を ONNX Runtime と照合: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The check found %n folded value(s) that ONNX Runtime computes differently. See Fold Review.</source>
        <translation>
            <numerusform>チェックの結果、%n 個のフォールドした値が ONNX Runtime の計算と異なります。レビューを確認してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Verification failed. %1</source>
        <translation>検証に失敗しました。%1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldView</name>
    <message>
        <source>Verification</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>再チェック</translation>
    </message>
    <message>
        <source>Fold review</source>
        <translation>フォールドのレビュー</translation>
    </message>
    <message>
        <source>Folding…</source>
        <translation>フォールド中…</translation>
    </message>
    <message>
        <source>Not folded yet</source>
        <translation>まだフォールドしていません</translation>
    </message>
    <message>
        <source>Folding computes ahead of time all that does not depend on the inputs.
Each step then shows here, with its values checked against ONNX Runtime. The file stays as it is.</source>
        <translation>フォールド (定数畳み込み) は、入力に依存しない部分をあらかじめ計算します。
各ステップは ONNX Runtime と照合した値とともにここに表示されます。ファイルは変更されません。</translation>
    </message>
    <message>
        <source>Steps (%1)</source>
        <translation>ステップ (%1)</translation>
    </message>
    <message>
        <source>Left Alone (%1)</source>
        <translation>対象外 (%1)</translation>
    </message>
    <message>
        <source>Corrected Types (%1)</source>
        <translation>修正した型 (%1)</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>オプション(&amp;O)…</translation>
    </message>
    <message>
        <source>Show the Step &amp;Behind the Selection</source>
        <translation>選択項目を生成したステップを表示(&amp;B)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::GraphCanvas</name>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>This graph has no nodes.</source>
        <translation>このグラフにはノードがありません。</translation>
    </message>
    <message>
        <source>&amp;Copy Name</source>
        <translation>名前をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>実際のサイズ(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>ウィンドウに合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Close Group</source>
        <translation>グループを閉じる</translation>
    </message>
    <message>
        <source>Open Group</source>
        <translation>グループを開く</translation>
    </message>
    <message>
        <source>Close with Inner Groups</source>
        <translation>内側のグループごと閉じる</translation>
    </message>
    <message>
        <source>Open with Inner Groups</source>
        <translation>内側のグループごと開く</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::GraphPair</name>
    <message>
        <source>Graph of the first model</source>
        <translation>1 つ目のモデルのグラフ</translation>
    </message>
    <message>
        <source>Graph of the second model</source>
        <translation>2 つ目のモデルのグラフ</translation>
    </message>
    <message>
        <source>Back to the Outer Graph</source>
        <translation>外側のグラフに戻る</translation>
    </message>
    <message>
        <source>Choose Another Model…</source>
        <translation>別のモデルを選択…</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n ノード</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::GraphView</name>
    <message>
        <source>model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>グラフを配置中</translation>
    </message>
    <message>
        <source>Finding what folding removes</source>
        <translation>フォールドで削除されるものを調査中</translation>
    </message>
    <message>
        <source>Saving the picture</source>
        <translation>画像を保存中</translation>
    </message>
    <message>
        <source>The model cannot be folded</source>
        <translation>モデルをフォールドできません</translation>
    </message>
    <message numerus="yes">
        <source>Folding removes %n node(s).</source>
        <translation>
            <numerusform>フォールドで %n 個のノードが削除されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>画像は保存されませんでした</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Group by Name</source>
        <translation>名前でグループ化(&amp;G)</translation>
    </message>
    <message>
        <source>Open All Groups</source>
        <translation>すべてのグループを開く</translation>
    </message>
    <message>
        <source>Close All Groups</source>
        <translation>すべてのグループを閉じる</translation>
    </message>
    <message>
        <source>Show &amp;Attributes</source>
        <translation>属性を表示(&amp;A)</translation>
    </message>
    <message>
        <source>Show &amp;Weights</source>
        <translation>重みを表示(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;Names</source>
        <translation>名前を表示(&amp;N)</translation>
    </message>
    <message>
        <source>Show &amp;Shapes</source>
        <translation>形状を表示(&amp;S)</translation>
    </message>
    <message>
        <source>Left to &amp;Right</source>
        <translation>左から右へ(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;Minimap</source>
        <translation>ミニマップを表示(&amp;M)</translation>
    </message>
    <message>
        <source>Mouse W&amp;heel Zooms</source>
        <translation>マウスホイールでズーム(&amp;H)</translation>
    </message>
    <message>
        <source>Mark What Folding Removes</source>
        <translation>フォールドで削除されるものをマーク</translation>
    </message>
    <message>
        <source>Trace &amp;Upstream</source>
        <translation>上流をたどる(&amp;U)</translation>
    </message>
    <message>
        <source>Trace &amp;Downstream</source>
        <translation>下流をたどる(&amp;D)</translation>
    </message>
    <message>
        <source>Model &amp;Properties</source>
        <translation>モデルのプロパティ(&amp;P)</translation>
    </message>
    <message>
        <source>Save &amp;Graph as Picture…</source>
        <translation>グラフを画像として保存(&amp;G)…</translation>
    </message>
    <message>
        <source>Save &amp;Visible Part as Picture…</source>
        <translation>表示部分を画像として保存(&amp;V)…</translation>
    </message>
    <message>
        <source>Graph &amp;Display</source>
        <translation>グラフの表示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>グループ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>ズーム(&amp;Z)</translation>
    </message>
    <message>
        <source>Graph tools</source>
        <translation>グラフツール</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>Grouped</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>Show every node (%1)</source>
        <translation>すべてのノードを表示 (%1)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>Graph Options</source>
        <translation>グラフのオプション</translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation>%1 に入る</translation>
    </message>
    <message>
        <source>Show Values</source>
        <translation>値を表示</translation>
    </message>
    <message>
        <source>Show in Storage</source>
        <translation>ストレージで表示</translation>
    </message>
    <message>
        <source>Save as Picture</source>
        <translation>画像として保存</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>%1 elements around %2, with NaN</source>
        <translation>%2 付近の %1 要素 (NaN を含む)</translation>
    </message>
    <message>
        <source>%1 elements around %2, from %3 to %4</source>
        <translation>%2 付近の %1 要素 (%3 から %4)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>%1 equal to %2</source>
        <translation>%2 が %1 個</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%2 から %3 が %1 個</translation>
    </message>
    <message>
        <source>No finite values</source>
        <translation>有限の値がありません</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>集計中…</translation>
    </message>
    <message>
        <source>Most: %1</source>
        <translation>最多: %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::JournalModel</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Sorts in the order of folding</source>
        <translation>フォールドした順に並べます</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Nodes before and after the step</source>
        <translation>ステップ前後のノード数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>The size of the values that the step made or dropped</source>
        <translation>ステップが生成または破棄した値のサイズ</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Bytes that the step added to the model, less those that it freed</source>
        <translation>ステップで増えたバイト数から、解放した分を引いたもの</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>The largest difference from ONNX Runtime&apos;s value. Sorts by mark first.</source>
        <translation>ONNX Runtime の値との最大の差です。まずマークで並べます。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::JournalPage</name>
    <message>
        <source>Filter by name, operator or type</source>
        <translation>名前、オペレーター、型で絞り込み</translation>
    </message>
    <message>
        <source>Fold steps</source>
        <translation>フォールドのステップ</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>フィルターに一致するものがありません</translation>
    </message>
    <message>
        <source>Nothing from this pass</source>
        <translation>このパスの結果はありません</translation>
    </message>
    <message>
        <source>Click its card again to see all passes.</source>
        <translation>カードをもう一度クリックすると、すべてのパスを表示します。</translation>
    </message>
    <message>
        <source>There was nothing to fold</source>
        <translation>フォールドできるものはありませんでした</translation>
    </message>
    <message>
        <source>Pinning sizes or changing the options may let more fold.</source>
        <translation>サイズを固定したりオプションを変えたりすると、さらにフォールドできる場合があります。</translation>
    </message>
    <message>
        <source>Nothing was left alone</source>
        <translation>対象外のノードはありません</translation>
    </message>
    <message>
        <source>Every node that could be folded was.</source>
        <translation>フォールドできるノードはすべてフォールドしました。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::MainWindow</name>
    <message>
        <source>Nothing was selected</source>
        <translation>何も選択されませんでした</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>元モデル</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>フォールド後</translation>
    </message>
    <message>
        <source>Making the example</source>
        <translation>サンプルを作成中</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Its values cannot be shown or exported until you reload.</source>
        <translation>%1 がディスク上で変更されました。再読み込みするまで、値の表示やエクスポートはできません。</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. Its values cannot be shown or exported.</source>
        <translation>%1 は移動または削除されました。値の表示やエクスポートはできません。</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>モデルを開く</translation>
    </message>
    <message>
        <source>The example could not be made</source>
        <translation>サンプルを作成できませんでした</translation>
    </message>
    <message>
        <source>Fold Not Exported</source>
        <translation>フォールド結果が未エクスポート</translation>
    </message>
    <message>
        <source>The folded model has not been exported.</source>
        <translation>フォールド後のモデルはエクスポートされていません。</translation>
    </message>
    <message>
        <source>The original file is unchanged. If you go on, the fold is lost.</source>
        <translation>元のファイルは変更されていません。続行するとフォールド結果は失われます。</translation>
    </message>
    <message>
        <source>&amp;Discard Fold</source>
        <translation>フォールド結果を破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>サンプルを開く(&amp;X)</translation>
    </message>
    <message>
        <source>Co&amp;mpare…</source>
        <translation>比較(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pin Sizes…</source>
        <translation>サイズを固定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>フォールド(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>検証(&amp;V)</translation>
    </message>
    <message>
        <source>Pin Sizes</source>
        <translation>サイズ固定</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open in &amp;New Window…</source>
        <translation>新しいウィンドウで開く(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Close Model</source>
        <translation>モデルを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo Fold</source>
        <translation>フォールドを元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo Fold</source>
        <translation>フォールドをやり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>パネルをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>F&amp;old</source>
        <translation>フォールド(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Switch Between Original and Folded</source>
        <translation>元モデルとフォールド後を切り替え(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>ログを表示(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About OnnxLens</source>
        <translation>OnnxLens について(&amp;A)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::MissingDataBanner</name>
    <message>
        <source>Choose the Folder That Holds the Data Files</source>
        <translation>データファイルのあるフォルダーを選択</translation>
    </message>
    <message>
        <source>Locate Data…</source>
        <translation>データの場所を指定…</translation>
    </message>
    <message>
        <source>Some weights cannot be read: %1.</source>
        <translation>一部の重みを読み取れません: %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n data file(s) cannot be read. For one, %1.</source>
        <translation>
            <numerusform>%n 個のデータファイルを読み取れません。例: %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::OriginList</name>
    <message>
        <source>Made from</source>
        <translation>生成元</translation>
    </message>
    <message>
        <source>&amp;Go to the Step That Made It</source>
        <translation>生成したステップへ移動(&amp;G)</translation>
    </message>
    <message>
        <source>Show in &amp;Storage</source>
        <translation>ストレージで表示(&amp;S)</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Double-click to go to that step.</source>
        <translation>ダブルクリックでそのステップへ移動します。</translation>
    </message>
    <message>
        <source>Double-click to show it in Storage.</source>
        <translation>ダブルクリックでストレージに表示します。</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ほか %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Stored in the original</source>
        <translation>元のモデルに格納</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::OutlineView</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::PassStrip</name>
    <message>
        <source>Original</source>
        <translation>元モデル</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>フォールド後</translation>
    </message>
    <message>
        <source>Run the pass %1</source>
        <translation>パス「%1」を実行</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n ノード</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n ステップ</numerusform>
        </translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>nothing to do</source>
        <translation>対象なし</translation>
    </message>
    <message>
        <source>%1, %2 removed, %3</source>
        <translation>%1、%2を削除、%3</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::PinsDialog</name>
    <message>
        <source>Pin Sizes</source>
        <translation>サイズを固定</translation>
    </message>
    <message>
        <source>Every input of this model already has a fixed shape, so there is nothing to pin.</source>
        <translation>このモデルの入力はすべて形状が決まっているため、固定するものはありません。</translation>
    </message>
    <message>
        <source>A pinned size shows in the inferred shapes and lets more of the model fold. The folded model then accepts only that size.</source>
        <translation>固定したサイズは推論される形状に反映され、より多くの部分をフォールドできます。フォールド後のモデルはそのサイズだけを受け付けます。</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>すべて固定解除(&amp;U)</translation>
    </message>
    <message>
        <source>Named sizes</source>
        <translation>名前付きの次元</translation>
    </message>
    <message>
        <source>any size</source>
        <translation>任意のサイズ</translation>
    </message>
    <message>
        <source>Whole inputs, written like 1x3x640x640</source>
        <translation>入力全体の形状 (例: 1x3x640x640)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::PreviewPane</name>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>ほか %n ファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>書き込むファイル</translation>
    </message>
    <message>
        <source>This replaces the open model: %1.</source>
        <translation>開いているモデルを置き換えます: %1。</translation>
    </message>
    <message>
        <source>This replaces %1.</source>
        <translation>%1 を置き換えます。</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 バイト</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Kept inline, where runtimes need them: %n tensor(s)</source>
        <translation>
            <numerusform>ランタイムの都合でインラインのまま: %n 個のテンソル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more note(s)</source>
        <translation>
            <numerusform>ほか %n 件の注記</numerusform>
        </translation>
    </message>
    <message>
        <source>No longer used by this model, and left in place: %1</source>
        <translation>このモデルでは使われなくなりますが、そのまま残します: %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ProblemFinder</name>
    <message>
        <source>Verifying checksums</source>
        <translation>チェックサムを検証中</translation>
    </message>
    <message>
        <source>Cannot check the model</source>
        <translation>モデルをチェックできません</translation>
    </message>
    <message>
        <source>Cannot verify the checksums</source>
        <translation>チェックサムを検証できません</translation>
    </message>
    <message>
        <source>Every data file that could be read has its stated checksum</source>
        <translation>読み取れたデータファイルはすべて、記録されたチェックサムと一致しました</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ProblemListModel</name>
    <message>
        <source>Error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>Advice: %1</source>
        <translation>アドバイス: %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ProblemsView</name>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>アドバイス</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problem tools</source>
        <translation>問題ツール</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>Show in Graph</source>
        <translation>グラフで表示</translation>
    </message>
    <message>
        <source>Show in Storage</source>
        <translation>ストレージで表示</translation>
    </message>
    <message>
        <source>Locate Data…</source>
        <translation>データの場所を指定…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Verify Checksums</source>
        <translation>チェックサムを検証</translation>
    </message>
    <message>
        <source>Read each data file for which the model states a checksum</source>
        <translation>モデルにチェックサムが記録された各データファイルを読み取ります</translation>
    </message>
    <message>
        <source>Errors (%1)</source>
        <translation>エラー (%1)</translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation>アドバイス (%1)</translation>
    </message>
    <message>
        <source>Checking the model…</source>
        <translation>モデルをチェック中…</translation>
    </message>
    <message>
        <source>No model is open</source>
        <translation>モデルが開かれていません</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>問題は見つかりませんでした</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>エラーなし</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>アドバイスなし</translation>
    </message>
    <message>
        <source>The data files, tensors, graph, operators and shapes were checked.</source>
        <translation>データファイル、テンソル、グラフ、オペレーター、形状をチェックしました。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::SliceBar</name>
    <message>
        <source>Whole</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Axis of the rows</source>
        <translation>行の軸</translation>
    </message>
    <message>
        <source>Axis of the columns</source>
        <translation>列の軸</translation>
    </message>
    <message>
        <source>Pick axis</source>
        <translation>軸を選択</translation>
    </message>
    <message>
        <source>axis %1 (%2)</source>
        <translation>軸 %1 (%2)</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>軸 %1</translation>
    </message>
    <message>
        <source>Position along axis %1</source>
        <translation>軸 %1 上の位置</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1 → %2 nodes</source>
        <translation>%1 → %2 ノード</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n ノード</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of shapes known</source>
        <translation>形状の %1% が既知</translation>
    </message>
    <message>
        <source>pinned: %1</source>
        <translation>固定: %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StepDetail</name>
    <message>
        <source>&amp;Veto</source>
        <translation>除外(&amp;V)</translation>
    </message>
    <message>
        <source>Show in &amp;Graph</source>
        <translation>グラフで表示(&amp;G)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Keep this node as it is, and fold again (Del)</source>
        <translation>このノードをそのまま残して、フォールドし直します (Del)</translation>
    </message>
    <message>
        <source>The value that went into the step, against the value that came out</source>
        <translation>ステップに入った値と、出てきた値の比較</translation>
    </message>
    <message>
        <source>What ONNX Runtime computes from the original, against the folded value</source>
        <translation>ONNX Runtime が元のモデルから計算した値と、フォールド後の値の比較</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Fold Anyway</source>
        <translation>強制的にフォールド</translation>
    </message>
    <message>
        <source>Lift the Veto</source>
        <translation>除外を解除</translation>
    </message>
    <message>
        <source>Fold Quantized Weights</source>
        <translation>量子化された重みをフォールド</translation>
    </message>
    <message>
        <source>Freeze Initializers</source>
        <translation>イニシャライザーを固定</translation>
    </message>
    <message>
        <source>Left as it is</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Computed by</source>
        <translation>計算するノード</translation>
    </message>
    <message numerus="yes">
        <source>%n constant(s)</source>
        <translation>
            <numerusform>定数 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>No output needs it.</source>
        <translation>どの出力にも不要です。</translation>
    </message>
    <message>
        <source>What used it now reads an equal value that was already there.</source>
        <translation>これを使っていたノードは、既存の等しい値を読み取るようになりました。</translation>
    </message>
    <message>
        <source>This step computed no value, so there is none to check. Verify tests the whole model.</source>
        <translation>このステップは値を計算していないため、チェックするものはありません。「検証」でモデル全体をテストできます。</translation>
    </message>
    <message>
        <source>Waiting for the check against ONNX Runtime.</source>
        <translation>ONNX Runtime との照合を待っています。</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>未チェックです。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a mark, then its explanation</comment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>ONNX Runtime</source>
        <translation>ONNX Runtime</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>フォールド後</translation>
    </message>
    <message>
        <source>No values</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>This step changed only the graph.</source>
        <translation>このステップはグラフだけを変更しました。</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>チェック: %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StorageForm</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Single file</source>
        <translation>単一ファイル</translation>
    </message>
    <message>
        <source>Memory-mappable</source>
        <translation>メモリマップ向け</translation>
    </message>
    <message>
        <source>Transformers.js</source>
        <translation>Transformers.js</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>External from</source>
        <translation>外部化のしきい値</translation>
    </message>
    <message>
        <source>Tensors of at least this size go into data files</source>
        <translation>このサイズ以上のテンソルをデータファイルに格納します</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>アラインメント</translation>
    </message>
    <message>
        <source>Large tensors start on a multiple of this</source>
        <translation>大きなテンソルはこの値の倍数の位置から始まります</translation>
    </message>
    <message>
        <source>Align above</source>
        <translation>アラインのしきい値</translation>
    </message>
    <message>
        <source>Smaller tensors start on a multiple of 64 bytes</source>
        <translation>これより小さいテンソルは 64 バイトの倍数の位置から始まります</translation>
    </message>
    <message>
        <source>Shard size</source>
        <translation>シャードのサイズ</translation>
    </message>
    <message>
        <source>The most that one data file may hold</source>
        <translation>1 つのデータファイルの最大サイズ</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Inline if the model is inline and fits, otherwise external as it is now</source>
        <translation>モデルがインラインで上限に収まればインライン、それ以外は現状どおり外部データにします</translation>
    </message>
    <message>
        <source>Every tensor inside the model file, which must stay under 2 GiB</source>
        <translation>すべてのテンソルをモデルファイルに格納します (2 GiB 未満に限る)</translation>
    </message>
    <message>
        <source>One data file, aligned so that every system can map the weights</source>
        <translation>どのシステムでも重みをマップできるようアラインした 1 つのデータファイル</translation>
    </message>
    <message>
        <source>Shards of at most 2 GB, named as Transformers.js expects</source>
        <translation>最大 2 GB のシャード (Transformers.js が想定する名前)</translation>
    </message>
    <message>
        <source>Tensors go</source>
        <translation>テンソルの格納先</translation>
    </message>
    <message>
        <source>As in the source</source>
        <translation>元のモデルと同じ</translation>
    </message>
    <message>
        <source>Inline</source>
        <translation>インライン</translation>
    </message>
    <message>
        <source>In one data file</source>
        <translation>1 つのデータファイル</translation>
    </message>
    <message>
        <source>In shards</source>
        <translation>シャードに分割</translation>
    </message>
    <message>
        <source>In a file each</source>
        <translation>テンソルごとのファイル</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>データファイル</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StorageView</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Filter tensors</source>
        <translation>テンソルを絞り込み</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>10 進</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>16 進</translation>
    </message>
    <message>
        <source>Byte map tools</source>
        <translation>バイトマップツール</translation>
    </message>
    <message>
        <source>Byte map</source>
        <translation>バイトマップ</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Totals tools</source>
        <translation>集計ツール</translation>
    </message>
    <message>
        <source>Size by</source>
        <translation>集計単位</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Tensor table tools</source>
        <translation>テンソル表ツール</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV として保存…</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>名前をコピー(&amp;N)</translation>
    </message>
    <message>
        <source>Show &amp;Values</source>
        <translation>値を表示(&amp;V)</translation>
    </message>
    <message>
        <source>Show in &amp;Graph</source>
        <translation>グラフで表示(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>この列で並べ替え(&amp;S)</translation>
    </message>
    <message>
        <source>Cannot list the tensors</source>
        <translation>テンソルを一覧できません</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tensor(s) · %2</source>
        <translation>
            <numerusform>%1 / %n テンソル · %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) · %1</source>
        <translation>
            <numerusform>%n テンソル · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No tensor matches</source>
        <translation>一致するテンソルがありません</translation>
    </message>
    <message>
        <source>The filter looks at names, types, shapes, files and the nodes that use a tensor.</source>
        <translation>名前、型、形状、ファイル、テンソルを使うノードが絞り込みの対象です。</translation>
    </message>
    <message>
        <source>This model stores no tensors</source>
        <translation>このモデルにはテンソルが格納されていません</translation>
    </message>
    <message>
        <source>Weights and constants would be listed here.</source>
        <translation>重みや定数があればここに一覧されます。</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>表を保存</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Cannot save the table</source>
        <translation>表を保存できません</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorPane</name>
    <message>
        <source>Value at the cursor</source>
        <translation>カーソル位置の値</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Empty tensor</source>
        <translation>空のテンソル</translation>
    </message>
    <message>
        <source>One of its sizes is 0, so it has no elements.</source>
        <translation>サイズ 0 の次元があるため、要素がありません。</translation>
    </message>
    <message>
        <source>The values cannot be read</source>
        <translation>値を読み取れません</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorPanel</name>
    <message>
        <source>Dequantized</source>
        <translation>逆量子化</translation>
    </message>
    <message>
        <source>Show the real numbers that the weight stands for</source>
        <translation>重みが表す実数値を表示します</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>変更前と変更後</translation>
    </message>
    <message>
        <source>Show it beside the tensor that it was folded from</source>
        <translation>フォールド元のテンソルと並べて表示します</translation>
    </message>
    <message>
        <source>Tensor of the node</source>
        <translation>ノードのテンソル</translation>
    </message>
    <message>
        <source>Computing the value</source>
        <translation>値を計算中</translation>
    </message>
    <message>
        <source>%1 (indices)</source>
        <translation>%1 (インデックス)</translation>
    </message>
    <message>
        <source>This node reads no weights</source>
        <translation>このノードは重みを読み取りません</translation>
    </message>
    <message>
        <source>No tensor is selected</source>
        <translation>テンソルが選択されていません</translation>
    </message>
    <message>
        <source>Select a weight, a constant or a node that has one to see its values.</source>
        <translation>重み、定数、またはそれらを持つノードを選択すると値が表示されます。</translation>
    </message>
    <message>
        <source>sparse, %1 stored</source>
        <translation>スパース、%1 個を格納</translation>
    </message>
    <message>
        <source>computed from constants</source>
        <translation>定数から計算</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>The value cannot be shown</source>
        <translation>値を表示できません</translation>
    </message>
    <message>
        <source>This value is not constant</source>
        <translation>この値は定数ではありません</translation>
    </message>
    <message>
        <source>It exists only while the model runs.</source>
        <translation>モデルの実行中にのみ存在します。</translation>
    </message>
    <message>
        <source>dequantized from %1</source>
        <translation>%1 から逆量子化</translation>
    </message>
    <message>
        <source>What the fold read, and what it made</source>
        <translation>フォールドが読み取った値と生成した値</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorTableModel</name>
    <message>
        <source>%1 bytes</source>
        <translation>%1 バイト</translation>
    </message>
    <message>
        <source>The bytes are not one plain range of a file.</source>
        <translation>バイト列がファイル内の単純な 1 範囲ではありません。</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 内</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>アライン</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用先</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorViewer</name>
    <message>
        <source>No tensor</source>
        <translation>テンソルなし</translation>
    </message>
    <message>
        <source>Tensor viewer</source>
        <translation>テンソルビューアー</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy Index</source>
        <translation>インデックスをコピー</translation>
    </message>
    <message>
        <source>Go to Index</source>
        <translation>インデックスへ移動</translation>
    </message>
    <message>
        <source>Show Bits in Hexadecimal</source>
        <translation>ビットを 16 進数で表示</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation>前の差分</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>次の差分</translation>
    </message>
    <message>
        <source>Worst Difference</source>
        <translation>最大の差分</translation>
    </message>
    <message>
        <source>Save as .npy…</source>
        <translation>.npy として保存…</translation>
    </message>
    <message>
        <source>Tensor tools</source>
        <translation>テンソルツール</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>One index for each axis, such as 12, 7, or one flat index (G)</source>
        <translation>軸ごとのインデックス (例: 12, 7)、またはフラットインデックス (G)</translation>
    </message>
    <message>
        <source>The shapes differ, so there is nothing to subtract</source>
        <translation>形状が異なるため、差を取れません</translation>
    </message>
    <message>
        <source>Text and numbers cannot be subtracted</source>
        <translation>テキストと数値の差は取れません</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Within tolerance: %1</source>
        <translation>許容誤差内: %1</translation>
    </message>
    <message>
        <source>At most %1 values can be copied. Save the tensor instead.</source>
        <translation>コピーできる値は最大 %1 個です。代わりにテンソルを保存してください。</translation>
    </message>
    <message>
        <source>Save Tensor</source>
        <translation>テンソルを保存</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy 配列 (*.npy)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存中…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Saved %1 as %2, since NumPy has no %3.</source>
        <translation>NumPy に %3 がないため、%1 を %2 として保存しました。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TotalsModel</name>
    <message>
        <source>(none)</source>
        <translation>(なし)</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s)</source>
        <translation>
            <numerusform>%n テンソル</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TotalsView</name>
    <message>
        <source>Totals</source>
        <translation>集計</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ValueGrid</name>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::VerifyPage</name>
    <message>
        <source>Outputs and inputs</source>
        <translation>出力と入力</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>検証中</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Go to the Step</source>
        <translation>ステップへ移動</translation>
    </message>
    <message>
        <source>Use a .npy File…</source>
        <translation>.npy ファイルを使用…</translation>
    </message>
    <message>
        <source>Take the chosen input from a file of yours</source>
        <translation>選択した入力を手元のファイルから読み込みます</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generate values for the chosen input in place of its file, or other values if it has none</source>
        <translation>選択した入力の値をファイルの代わりに生成します。ファイルがなければ別の値を生成します</translation>
    </message>
    <message>
        <source>Running both models in ONNX Runtime…</source>
        <translation>両モデルを ONNX Runtime で実行中…</translation>
    </message>
    <message>
        <source>Runs the original and the folded model on the same inputs, and compares every output.</source>
        <translation>元のモデルとフォールド後のモデルを同じ入力で実行し、すべての出力を比較します。</translation>
    </message>
    <message>
        <source>The step behind it: %1 (%2)</source>
        <translation>原因のステップ: %1 (%2)</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>結果はまだありません</translation>
    </message>
    <message>
        <source>Each output will show here as original, folded and difference.</source>
        <translation>各出力の元モデル、フォールド後、差分がここに表示されます。</translation>
    </message>
    <message>
        <source>No value was given for this input</source>
        <translation>この入力には値が指定されていません</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>元モデル</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>フォールド後</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比較</translation>
    </message>
    <message>
        <source>Values for %1</source>
        <translation>%1 の値</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy 配列 (*.npy)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::VerifyRows</name>
    <message>
        <source>First value that diverges</source>
        <translation>最初に食い違う値</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>生成済み</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::WelcomePage</name>
    <message>
        <source>Recent models</source>
        <translation>最近のモデル</translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation>モデルを開く…</translation>
    </message>
    <message>
        <source>See where every byte of a model lives, fold it, and check each folded value.</source>
        <translation>モデルの全バイトの所在を確かめ、定数畳み込みを行い、その値を 1 つずつチェックできます。</translation>
    </message>
    <message>
        <source>Or drop an .onnx file on this window.</source>
        <translation>または .onnx ファイルをこのウィンドウにドロップしてください。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Workspace</name>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>Fold Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>アウトライン(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tensor</source>
        <translation>テンソル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>詳細(&amp;D)</translation>
    </message>
</context>
</TS>
