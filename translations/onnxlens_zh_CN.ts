<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ByteLane</name>
    <message numerus="yes">
        <source>%n data file(s)</source>
        <translation>
            <numerusform>%n 个数据文件</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message numerus="yes">
        <source>%n cannot be read</source>
        <translation>
            <numerusform>%n 个无法读取</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in view</source>
        <translation>显示范围 %1</translation>
    </message>
</context>
<context>
    <name>DetailsWriter</name>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>还有 %n 项…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, optional</source>
        <translation>%1，可选</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>since opset %1</source>
        <translation>自 opset %1 起</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>FoldNames</name>
    <message>
        <source>Identical</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>Within tolerance</source>
        <translation>在容差内</translation>
    </message>
    <message>
        <source>Not checkable</source>
        <translation>无法检查</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>仿射</translation>
    </message>
    <message>
        <source>No-ops</source>
        <translation>空操作</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复项</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>无用节点</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Walk along the edges</source>
        <translation>沿边移动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Ctrl+arrow keys</source>
        <translation>Ctrl+方向键</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>转到开头或结尾</translation>
    </message>
    <message>
        <source>Open a group, a subgraph or a weight</source>
        <translation>打开分组、子图或权重</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Step through the byte map</source>
        <translation>在字节图中逐项移动</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, select</source>
        <translation>移动光标；按住 Shift 可选择</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, show all</source>
        <translation>放大、缩小、显示全部</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>在计算图中</translation>
    </message>
    <message>
        <source>In the storage view</source>
        <translation>在存储视图中</translation>
    </message>
    <message>
        <source>In the fold review</source>
        <translation>在折叠审查中</translation>
    </message>
    <message>
        <source>In a tensor</source>
        <translation>在张量中</translation>
    </message>
    <message>
        <source>In a comparison</source>
        <translation>在比较中</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>About OnnxLens</source>
        <translation>关于 OnnxLens</translation>
    </message>
    <message>
        <source>Inspects, folds, checks and exports ONNX models. It makes no network connection.

Under the MIT licence. Built on ONNX, ONNX Runtime and Qt %1.</source>
        <translation>查看、折叠、检查和导出 ONNX 模型。不会建立任何网络连接。

采用 MIT 许可证。基于 ONNX、ONNX Runtime 和 Qt %1 构建。</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Graph and metadata</source>
        <translation>计算图和元数据</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Pre-packed</source>
        <translation>预打包</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Unreferenced</source>
        <translation>未引用</translation>
    </message>
    <message>
        <source>Folded away</source>
        <translation>已被折叠</translation>
    </message>
    <message>
        <source>Past the end</source>
        <translation>超出末尾</translation>
    </message>
    <message>
        <source>Empty in both</source>
        <translation>两者均为空</translation>
    </message>
    <message>
        <source>All NaN in both</source>
        <translation>两者均全为 NaN</translation>
    </message>
    <message>
        <source>The two hold different numbers of parts</source>
        <translation>两者包含的元素个数不同</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other(s)</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) changed: %1.</source>
        <translation>
            <numerusform>%n 个节点已更改：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) added: %1.</source>
        <translation>
            <numerusform>新增 %n 个节点：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) removed: %1.</source>
        <translation>
            <numerusform>移除 %n 个节点：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) folded into constants: %1.</source>
        <translation>
            <numerusform>%n 个节点已折叠为常量：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n duplicate node(s) merged: %1.</source>
        <translation>
            <numerusform>合并 %n 个重复节点：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) unchanged.</source>
        <translation>
            <numerusform>%n 个节点未变。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) unchanged, %1 of them renamed.</source>
        <translation>
            <numerusform>%n 个节点未变，其中 %1 个已重命名。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count and a verdict</comment>
        <translation>%1 个%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%n folded value(s) recomputed: %1.</source>
        <translation>
            <numerusform>重新计算了 %n 个折叠值：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stored tensor(s) compared: %1.</source>
        <translation>
            <numerusform>比较了 %n 个已存储的张量：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) went from %1 to %2.</source>
        <translation>
            <numerusform>%n 个张量从 %1 变为 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The graph changed around %n differing tensor(s), which may therefore be right; verifying the models tells.</source>
        <translation>
            <numerusform>%n 个不一致张量周围的图结构已改变，因此它们可能是正确的；验证模型即可确定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) only in the first model.</source>
        <translation>
            <numerusform>%n 个张量仅存在于第一个模型。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) only in the second model.</source>
        <translation>
            <numerusform>%n 个张量仅存在于第二个模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>quantized</source>
        <translation>已量化</translation>
    </message>
    <message>
        <source>repurposed</source>
        <translation>用途已变</translation>
    </message>
    <message>
        <source>different</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>within tolerance</source>
        <translation>在容差内</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>The models have the same nodes and the same values.</source>
        <translation>两个模型的节点和数值都相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to inputs, outputs or versions.</source>
        <translation>
            <numerusform>输入、输出或版本有 %n 处更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>%1: unset → %2</source>
        <translation>%1：未设置 → %2</translation>
    </message>
    <message>
        <source>%1: %2 → unset</source>
        <translation>%1：%2 → 未设置</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Opset %1</source>
        <translation>Opset %1</translation>
    </message>
    <message>
        <source>Default of %1</source>
        <translation>%1 的默认值</translation>
    </message>
    <message>
        <source>Weights that a caller can override</source>
        <translation>调用方可覆盖的权重</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR 版本</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Metadata %1</source>
        <translation>元数据 %1</translation>
    </message>
    <message>
        <source>Compared after dequantizing from %1</source>
        <translation>从 %1 反量化后再比较</translation>
    </message>
    <message>
        <source>Compared with the BatchNormalization %1 folded in</source>
        <translation>已融合 BatchNormalization %1 后再比较</translation>
    </message>
    <message>
        <source>Only the name is the same: it was read by %1, and is now read by %2</source>
        <translation>仅名称相同：原先由 %1 读取，现在由 %2 读取</translation>
    </message>
    <message>
        <source>Comparing tensors</source>
        <translation>正在比较张量</translation>
    </message>
    <message>
        <source>Comparing the values before the outputs</source>
        <translation>正在比较输出之前的值</translation>
    </message>
    <message>
        <source>The tensor %1 cannot be read: %2</source>
        <translation>无法读取张量 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) cannot be read: %1</source>
        <translation>
            <numerusform>%n 个张量无法读取：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Put the file in the model&apos;s folder, or point to the folder that holds it.</source>
        <translation>请将该文件放入模型所在的文件夹，或指定它所在的文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>The data file %1 is too short for %n tensor(s): it has %2 bytes, and needs %3</source>
        <translation>
            <numerusform>数据文件 %1 太短，容纳不下 %n 个张量：现有 %2 字节，需要 %3 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>Its download or copy may have been cut short, or it belongs to another model.</source>
        <translation>可能是下载或复制中断，或者它属于另一个模型。</translation>
    </message>
    <message>
        <source>The tensor %1 overlaps its pre-packed weights in %3, by %4 from byte %5</source>
        <translation>张量 %1 与其预打包权重在 %3 中重叠，从字节 %5 起共 %4</translation>
    </message>
    <message>
        <source>The data of %1 and %2 overlaps in %3, by %4 from byte %5</source>
        <translation>%1 与 %2 的数据在 %3 中重叠，从字节 %5 起共 %4</translation>
    </message>
    <message>
        <source>One of the two probably has a wrong offset, and so wrong values.</source>
        <translation>其中之一的偏移量很可能有误，数值也因此有误。</translation>
    </message>
    <message>
        <source>%1 of the %2 in %3 is dead space that no tensor of this model uses</source>
        <translation>%3 的 %2 中有 %1 是本模型任何张量都未使用的无效空间</translation>
    </message>
    <message>
        <source>An export leaves it out.</source>
        <translation>导出时会将其略去。</translation>
    </message>
    <message numerus="yes">
        <source>%n large tensor(s) in %2 (%1) cannot be memory-mapped, being off a 4 KiB boundary</source>
        <translation>
            <numerusform>%2 中的 %n 个大张量（%1）未按 4 KiB 对齐，无法进行内存映射</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n large tensor(s) (%1) cannot be memory-mapped, being inline</source>
        <translation>
            <numerusform>%n 个大张量（%1）为内联存储，无法进行内存映射</numerusform>
        </translation>
    </message>
    <message>
        <source>Export with aligned external data, which a runtime can map and need not copy.</source>
        <translation>请导出为对齐的外部数据，运行时即可直接映射而无需复制。</translation>
    </message>
    <message>
        <source>SHA-1 is not available</source>
        <translation>SHA-1 不可用</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>The data file %1 has the checksum %2, but the tensor %3 states %4</source>
        <translation>数据文件 %1 的校验和为 %2，但张量 %3 声明的是 %4</translation>
    </message>
    <message>
        <source>The file is damaged, or belongs to another version of the model.</source>
        <translation>文件已损坏，或属于该模型的另一个版本。</translation>
    </message>
    <message>
        <source>An export puts this right.</source>
        <translation>导出即可修正。</translation>
    </message>
    <message>
        <source>ONNX Runtime refuses the model because %1 is external, and shape inference reads it</source>
        <translation>ONNX Runtime 会拒绝此模型，因为 %1 存储在外部，而形状推断需要读取它</translation>
    </message>
    <message numerus="yes">
        <source>Not every runtime loads %n external tensor(s), starting with %1 (%2)</source>
        <translation>
            <numerusform>并非所有运行时都能加载这 %n 个外部张量，首个为 %1（%2）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ONNX Runtime refuses the external-data key %2 on %n tensor(s), starting with %1</source>
        <translation>
            <numerusform>ONNX Runtime 会拒绝 %n 个张量上的外部数据键 %2，首个为 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The onnx package misreads %n tensor(s) with no stated length, starting with %1</source>
        <translation>
            <numerusform>onnx 包会误读 %n 个未声明长度的张量，首个为 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The location %1 has a backslash, which only Windows takes for a separator</source>
        <translation>位置 %1 含有反斜杠，只有 Windows 将其视为分隔符</translation>
    </message>
    <message>
        <source>The location %1 has two dots in a row, which the onnx package refuses</source>
        <translation>位置 %1 含有两个连续的点，onnx 包会拒绝</translation>
    </message>
    <message>
        <source>The data file %1 is a link, which ONNX Runtime follows but the onnx package refuses</source>
        <translation>数据文件 %1 是链接，ONNX Runtime 会跟随，但 onnx 包会拒绝</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The %1 %2 beside it is gone, and may have been worked into it</source>
        <translation>相邻的 %1 %2 已消失，可能已融合到其中</translation>
    </message>
    <message>
        <source>The %1 %2 beside it is new, and may have been taken out of it</source>
        <translation>相邻的 %1 %2 是新增的，可能是从中拆分出来的</translation>
    </message>
    <message>
        <source>operator: %1 → %2</source>
        <translation>算子：%1 → %2</translation>
    </message>
    <message>
        <source>The node that reads it changed too (%1)</source>
        <translation>读取它的节点也已更改（%1）</translation>
    </message>
    <message>
        <source>BatchNormalization folded into the weights</source>
        <translation>BatchNormalization 已融合到权重中</translation>
    </message>
    <message>
        <source>input %1: %2 → %3</source>
        <translation>输入 %1：%2 → %3</translation>
    </message>
    <message>
        <source>outputs: %1 → %2</source>
        <translation>输出：%1 → %2</translation>
    </message>
    <message>
        <source>source of %1: %2 → %3</source>
        <translation>%1 的来源：%2 → %3</translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>%1 的来源</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>与 %1 相同</translation>
    </message>
    <message>
        <source>Matching nodes</source>
        <translation>正在匹配节点</translation>
    </message>
    <message>
        <source>Computing folded values</source>
        <translation>正在计算折叠值</translation>
    </message>
    <message>
        <source>The sparse tensor lacks its values or its indices</source>
        <translation>稀疏张量缺少值或索引</translation>
    </message>
    <message>
        <source>%1 does not follow from constants alone</source>
        <translation>%1 无法仅由常量得出</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>数据文件</translation>
    </message>
    <message>
        <source>Short file</source>
        <translation>文件过短</translation>
    </message>
    <message>
        <source>Tensor data</source>
        <translation>张量数据</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>校验和</translation>
    </message>
    <message>
        <source>Pre-packed weights</source>
        <translation>预打包权重</translation>
    </message>
    <message>
        <source>Loading elsewhere</source>
        <translation>加载兼容性</translation>
    </message>
    <message>
        <source>Dead space</source>
        <translation>无效空间</translation>
    </message>
    <message>
        <source>Memory mapping</source>
        <translation>内存映射</translation>
    </message>
    <message>
        <source>Unused tensors</source>
        <translation>未使用的张量</translation>
    </message>
    <message>
        <source>Shape conflict</source>
        <translation>形状冲突</translation>
    </message>
    <message>
        <source>Dangling name</source>
        <translation>未定义的名称</translation>
    </message>
    <message>
        <source>Duplicate name</source>
        <translation>名称重复</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Node order</source>
        <translation>节点顺序</translation>
    </message>
    <message>
        <source>Declaration</source>
        <translation>声明</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Model header</source>
        <translation>模型头</translation>
    </message>
    <message>
        <source>Exporting with inferred shapes, or folding, corrects the declaration.</source>
        <translation>带推断形状导出或进行折叠，即可修正该声明。</translation>
    </message>
    <message>
        <source>The input %1 is not a tensor</source>
        <translation>输入 %1 不是张量</translation>
    </message>
    <message>
        <source>The input %1 takes %2, not %3</source>
        <translation>输入 %1 接受 %2，而不是 %3</translation>
    </message>
    <message>
        <source>The input %1 has rank %2, not %3</source>
        <translation>输入 %1 的秩为 %2，而不是 %3</translation>
    </message>
    <message>
        <source>Axis %1 of the input %2 is fixed at %3, so it cannot be %4</source>
        <translation>输入 %2 的轴 %1 固定为 %3，不能为 %4</translation>
    </message>
    <message>
        <source>The model has no input named %1</source>
        <translation>模型没有名为 %1 的输入</translation>
    </message>
    <message>
        <source>Values for the input %1 cannot be made up, given its type</source>
        <translation>受类型所限，无法为输入 %1 生成数值</translation>
    </message>
    <message>
        <source>The input %1 (%2) is too large to make up</source>
        <translation>输入 %1（%2）太大，无法生成</translation>
    </message>
    <message>
        <source>The step does not record all that it would take to run it</source>
        <translation>该步骤未记录运行所需的全部信息</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>初始化器</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Sparse values</source>
        <translation>稀疏值</translation>
    </message>
    <message>
        <source>Sparse indices</source>
        <translation>稀疏索引</translation>
    </message>
    <message>
        <source>Inline</source>
        <translation>内联</translation>
    </message>
    <message>
        <source>External</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>Computed</source>
        <translation>计算所得</translation>
    </message>
    <message>
        <source>The tensor %1 has a malformed entry for pre-packed weights</source>
        <translation>张量 %1 的预打包权重条目格式有误</translation>
    </message>
    <message>
        <source>An export drops it.</source>
        <translation>导出时会将其丢弃。</translation>
    </message>
    <message>
        <source>The pre-packed weights of %1 lie past the end of its data file</source>
        <translation>%1 的预打包权重超出了数据文件的末尾</translation>
    </message>
    <message>
        <source>An export drops them.</source>
        <translation>导出时会将其丢弃。</translation>
    </message>
    <message>
        <source>The pre-packed weights of %1 are not aligned, which can crash ONNX Runtime</source>
        <translation>%1 的预打包权重未对齐，可能导致 ONNX Runtime 崩溃</translation>
    </message>
    <message>
        <source>An export aligns them.</source>
        <translation>导出时会将其对齐。</translation>
    </message>
    <message>
        <source>The sparse tensor %1 has no list of values</source>
        <translation>稀疏张量 %1 没有值列表</translation>
    </message>
    <message>
        <source>The sparse tensor %1 has an impossible shape</source>
        <translation>稀疏张量 %1 的形状无效</translation>
    </message>
    <message>
        <source>The sparse tensor %1 has no indices</source>
        <translation>稀疏张量 %1 没有索引</translation>
    </message>
    <message>
        <source>The indices of the sparse tensor %1 are not one int64 position for each value</source>
        <translation>稀疏张量 %1 的索引不是每个值对应一个 int64 位置</translation>
    </message>
    <message>
        <source>The indices of the sparse tensor %1 are out of range or out of order</source>
        <translation>稀疏张量 %1 的索引越界或顺序有误</translation>
    </message>
    <message numerus="yes">
        <source>No node uses %n initializer(s) of %1 in all, starting with %2</source>
        <translation>
            <numerusform>有 %n 个初始化器（共 %1）未被任何节点使用，首个为 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Folding removes unused initializers.</source>
        <translation>折叠会移除未使用的初始化器。</translation>
    </message>
    <message>
        <source>The tensor %1 states a length of %2 in %3, but %4 of shape %5 takes %6 bytes</source>
        <translation>张量 %1 声明在 %3 中的长度为 %2，但形状为 %5 的 %4 需要 %6 字节</translation>
    </message>
    <message>
        <source>The tensor %1 has the element type %2, which OnnxLens does not know</source>
        <translation>张量 %1 的元素类型为 %2，OnnxLens 无法识别</translation>
    </message>
    <message>
        <source>It lies in a subgraph or function, whose inputs are not known.</source>
        <translation>它位于子图或函数中，其输入未知。</translation>
    </message>
    <message>
        <source>Checking folded values</source>
        <translation>正在检查折叠值</translation>
    </message>
    <message>
        <source>There is nothing to compare it with. %1.</source>
        <translation>没有可供比较的对象。%1。</translation>
    </message>
    <message>
        <source>Compared with what ONNX Runtime computes from the original&apos;s weights.</source>
        <translation>已与 ONNX Runtime 根据原始模型权重算出的结果比较。</translation>
    </message>
    <message>
        <source>ONNX Runtime gives another value, but its %1 is known to be wrong for some operands. The folded value follows the ONNX specification.</source>
        <translation>ONNX Runtime 给出了不同的值，但已知其 %1 对某些操作数有误。折叠值遵循 ONNX 规范。</translation>
    </message>
    <message>
        <source>The layer does not run by itself. %1.</source>
        <translation>该层无法单独运行。%1。</translation>
    </message>
    <message>
        <source>Compared what the layer computes from noise in ONNX Runtime, before and after this step.</source>
        <translation>已在 ONNX Runtime 中比较该层在此步骤前后对随机输入的计算结果。</translation>
    </message>
    <message>
        <source>Compared with what ONNX Runtime computes from this step&apos;s inputs.</source>
        <translation>已与 ONNX Runtime 根据此步骤输入算出的结果比较。</translation>
    </message>
    <message>
        <source>The original does not get that far on generated inputs. %1.</source>
        <translation>原始模型在生成的输入上运行不到这里。%1。</translation>
    </message>
    <message>
        <source>Compared with the value that the original has in ONNX Runtime on generated inputs.</source>
        <translation>已与原始模型在 ONNX Runtime 中以生成的输入得到的值比较。</translation>
    </message>
    <message>
        <source>The new target fails on generated inputs. %1.</source>
        <translation>新的目标形状在生成的输入上失败。%1。</translation>
    </message>
    <message>
        <source>Compared the shape that the new target gives with the original&apos;s in ONNX Runtime on generated inputs.</source>
        <translation>已在 ONNX Runtime 中以生成的输入，比较新目标得到的形状与原始模型的形状。</translation>
    </message>
    <message>
        <source>The original cannot be run. %1.</source>
        <translation>无法运行原始模型。%1。</translation>
    </message>
    <message>
        <source>The second model has no such output</source>
        <translation>第二个模型没有此输出</translation>
    </message>
    <message>
        <source>The first model has no outputs.</source>
        <translation>第一个模型没有输出。</translation>
    </message>
    <message>
        <source>The second model lacks the output %1.</source>
        <translation>第二个模型缺少输出 %1。</translation>
    </message>
    <message>
        <source>Running the first model</source>
        <translation>正在运行第一个模型</translation>
    </message>
    <message>
        <source>Running the second model</source>
        <translation>正在运行第二个模型</translation>
    </message>
    <message>
        <source>Nothing was compared. %1.</source>
        <translation>未进行任何比较。%1。</translation>
    </message>
    <message>
        <source>The first model does not run. %1.</source>
        <translation>第一个模型无法运行。%1。</translation>
    </message>
    <message>
        <source>The second model does not run. %1.</source>
        <translation>第二个模型无法运行。%1。</translation>
    </message>
    <message>
        <source>The models differ. The first value that diverges is %1: %2.</source>
        <translation>两个模型不一致。第一个出现偏差的值是 %1：%2。</translation>
    </message>
    <message>
        <source>Nothing was proved. %1</source>
        <translation>未能得出结论。%1</translation>
    </message>
    <message numerus="yes">
        <source>Only partly verified: %n value(s) could be compared, and none differs. %1</source>
        <translation>
            <numerusform>仅部分验证：可比较的值有 %n 个，均无差异。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The output %1 is empty or all NaN on these inputs; real inputs may tell more.</source>
        <translation>在这些输入下，输出 %1 为空或全为 NaN；使用真实输入或许能说明更多问题。</translation>
    </message>
    <message numerus="yes">
        <source>The models agree in %n output(s), on two sets of inputs.</source>
        <translation>
            <numerusform>在两组输入下，两个模型的 %n 个输出一致。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The models agree in %n output(s).</source>
        <translation>
            <numerusform>两个模型的 %n 个输出一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 A graph this large runs in stages, so loading it whole was not tried.</source>
        <translation>%1 如此大的计算图是分阶段运行的，因此未尝试整体加载。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file</source>
        <translation>这是管道或设备，不是文件</translation>
    </message>
    <message>
        <source>the range lies beyond its end</source>
        <translation>范围超出了文件末尾</translation>
    </message>
    <message>
        <source>%1 was changed or deleted after it was opened</source>
        <translation>%1 在打开后被更改或删除</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 already exists</source>
        <translation>%1 已存在</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not a regular file</source>
        <translation>无法写入 %1：它不是普通文件</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number of bytes; write it like 4096, 64KiB or 2GB</source>
        <translation>“%1”不是字节数；请写成 4096、64KiB 或 2GB 的形式</translation>
    </message>
    <message>
        <source>The %1 before it is kept</source>
        <translation>它前面的 %1 被保留</translation>
    </message>
    <message>
        <source>The folded weights would leave the range of %1</source>
        <translation>折叠后的权重会超出 %1 的范围</translation>
    </message>
    <message>
        <source>Folded %1 into %2</source>
        <translation>将 %1 融合到 %2</translation>
    </message>
    <message>
        <source>Its branch has inputs, sparse initializers or another number of outputs</source>
        <translation>其分支带有输入、稀疏初始化器，或输出个数不同</translation>
    </message>
    <message>
        <source>Replaced If by its %1</source>
        <translation>将 If 替换为其 %1</translation>
    </message>
    <message>
        <source>It would widen a weight and add %1</source>
        <translation>这会加宽权重的类型并增加 %1</translation>
    </message>
    <message>
        <source>Runtimes need it to run the model quantized</source>
        <translation>运行时需要它才能以量化方式运行模型</translation>
    </message>
    <message>
        <source>It depends on an attribute that its function&apos;s caller sets</source>
        <translation>它依赖于由函数调用方设置的属性</translation>
    </message>
    <message>
        <source>ONNX Runtime gives the shape %1, where the operator&apos;s specification gives %2</source>
        <translation>ONNX Runtime 给出的形状为 %1，而算子规范给出的是 %2</translation>
    </message>
    <message>
        <source>Computed %1</source>
        <translation>计算了 %1</translation>
    </message>
    <message>
        <source>It gives other values on every run</source>
        <translation>它每次运行都会产生不同的值</translation>
    </message>
    <message numerus="yes">
        <source>Stored %n Constant node(s) as initializers</source>
        <translation>
            <numerusform>将 %n 个 Constant 节点存为初始化器</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed %1, which no output needs</source>
        <translation>移除了 %1，没有输出需要它</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n tensor(s) that no output needs</source>
        <translation>
            <numerusform>移除了 %n 个任何输出都不需要的张量</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the function %1, which nothing calls</source>
        <translation>移除了未被调用的函数 %1</translation>
    </message>
    <message>
        <source>Merged %1 into %2, which computes the same</source>
        <translation>将 %1 合并到计算结果相同的 %2</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n identical tensor(s) into %1</source>
        <translation>
            <numerusform>将 %n 个相同的张量合并到 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>正在折叠</translation>
    </message>
    <message>
        <source>Folding gave an invalid model, which is a fault in OnnxLens: %1</source>
        <translation>折叠得到了无效的模型，这是 OnnxLens 的缺陷：%1</translation>
    </message>
    <message>
        <source>The model cannot be folded: %1</source>
        <translation>无法折叠模型：%1</translation>
    </message>
    <message>
        <source>The model cannot be folded: it has training graphs, which change its weights</source>
        <translation>无法折叠模型：它含有会更改权重的训练图</translation>
    </message>
    <message>
        <source>It was kept on request</source>
        <translation>已按要求保留</translation>
    </message>
    <message>
        <source>%1 is also an input, so a caller can override it</source>
        <translation>%1 同时也是输入，调用方可以覆盖它</translation>
    </message>
    <message>
        <source>It would add %1, and with the folds like it %2, where the growth limit is %3</source>
        <translation>这会增加 %1，连同同类折叠共 %2，而增长上限为 %3</translation>
    </message>
    <message>
        <source>It would add %1, and the growth limit leaves %2</source>
        <translation>这会增加 %1，而增长上限只剩 %2</translation>
    </message>
    <message>
        <source>It would add more than the %1 that the growth limit leaves</source>
        <translation>增加的大小会超过增长上限剩余的 %1</translation>
    </message>
    <message>
        <source>Its result is a sequence or an optional, which a model cannot store</source>
        <translation>其结果是序列或 optional，模型无法存储</translation>
    </message>
    <message>
        <source>Its result overflows float16, where a runtime would carry on in float32</source>
        <translation>其结果会使 float16 溢出，而运行时会以 float32 继续计算</translation>
    </message>
    <message>
        <source>It feeds a node whose shapes conflict; were they all known, runtimes would refuse the model</source>
        <translation>它的下游节点存在形状冲突；若形状全部已知，运行时会拒绝该模型</translation>
    </message>
    <message>
        <source>Computes nodes whose inputs are all constant</source>
        <translation>计算所有输入均为常量的节点</translation>
    </message>
    <message>
        <source>Replaces shape arithmetic by what inference knows</source>
        <translation>用形状推断的结果替换形状运算</translation>
    </message>
    <message>
        <source>Inlines an If whose condition is known</source>
        <translation>内联条件已知的 If</translation>
    </message>
    <message>
        <source>Folds BatchNormalization, scales and biases into the Conv or Gemm before them</source>
        <translation>将 BatchNormalization、缩放和偏置融合到前面的 Conv 或 Gemm</translation>
    </message>
    <message>
        <source>Removes nodes that change nothing, and merges chains of Reshape or Transpose</source>
        <translation>移除不起作用的节点，并合并连续的 Reshape 或 Transpose</translation>
    </message>
    <message>
        <source>Merges equal nodes and identical tensors</source>
        <translation>合并等价的节点和相同的张量</translation>
    </message>
    <message>
        <source>Removes what no output needs</source>
        <translation>移除任何输出都不需要的内容</translation>
    </message>
    <message>
        <source>Merged %1 and %2</source>
        <translation>合并了 %1 和 %2</translation>
    </message>
    <message>
        <source>It changes nothing, but it gives the output %1 its name</source>
        <translation>它不改变任何值，但输出 %1 的名称来自它</translation>
    </message>
    <message>
        <source>Removed %1, which changes nothing</source>
        <translation>移除了不起作用的 %1</translation>
    </message>
    <message>
        <source>Replaced %1 by its value, which follows from shapes</source>
        <translation>将 %1 替换为由形状得出的值</translation>
    </message>
    <message>
        <source>Replaced %1 by %2, which holds the same sizes</source>
        <translation>将 %1 替换为大小相同的 %2</translation>
    </message>
    <message>
        <source>Made the target of %1 the constant %2</source>
        <translation>将 %1 的目标形状改为常量 %2</translation>
    </message>
    <message>
        <source>%1 was declared as %2, but is %3</source>
        <translation>%1 声明为 %2，实际为 %3</translation>
    </message>
    <message>
        <source>The tensor %1 takes %2 and cannot be split, so its shard is larger than %3</source>
        <translation>张量 %1 占用 %2 且无法拆分，因此其分片大于 %3</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; must be a file name or a path down from the model&apos;s folder, with no dot at its end or after another</source>
        <translation>数据文件“%1”必须是文件名或模型文件夹下的相对路径，且不能以点结尾或含有连续的点</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; has characters that ONNX&apos;s tools do not take for a file name</source>
        <translation>数据文件“%1”含有 ONNX 工具不接受的文件名字符</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder</source>
        <translation>无法写入 %1：它是文件夹</translation>
    </message>
    <message>
        <source>Cannot write %1: %2 is a link</source>
        <translation>无法写入 %1：%2 是链接</translation>
    </message>
    <message>
        <source>Cannot replace %1, since %2 reads its weights from it. Choose another name.</source>
        <translation>无法替换 %1，因为 %2 从中读取权重。请选择其他名称。</translation>
    </message>
    <message>
        <source>Cannot replace the model %1 with a data file</source>
        <translation>不能用数据文件替换模型 %1</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist</source>
        <translation>无法写入 %1：文件夹 %2 不存在</translation>
    </message>
    <message>
        <source>Cannot replace %1, which is part of the model. Choose another name.</source>
        <translation>无法替换 %1，它是模型的一部分。请选择其他名称。</translation>
    </message>
    <message>
        <source>The export needs %1, but only %2 is free in %3</source>
        <translation>导出需要 %1，但 %3 中只有 %2 可用</translation>
    </message>
    <message>
        <source>The graph alone is larger than the 2 GiB that an ONNX file can be</source>
        <translation>仅计算图就已超过 ONNX 文件 2 GiB 的上限</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2</source>
        <translation>无法创建文件夹 %1：%2</translation>
    </message>
    <message>
        <source>The model and its data cannot both be named %1</source>
        <translation>模型及其数据不能都命名为 %1</translation>
    </message>
    <message numerus="yes">
        <source>Dropped the pre-packed weights of %n tensor(s) that went inline</source>
        <translation>
            <numerusform>已丢弃 %n 个改为内联的张量的预打包权重</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped the pre-packed weights of %n tensor(s) that folding changed or removed</source>
        <translation>
            <numerusform>已丢弃 %n 个被折叠更改或移除的张量的预打包权重</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped the damaged pre-packed weights of %n tensor(s)</source>
        <translation>
            <numerusform>已丢弃 %n 个张量的已损坏预打包权重</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped the checksums of the old data files</source>
        <translation>已丢弃旧数据文件的校验和</translation>
    </message>
    <message>
        <source>Dropped the external-data key &quot;%1&quot;, which ONNX Runtime refuses</source>
        <translation>已丢弃 ONNX Runtime 不接受的外部数据键“%1”</translation>
    </message>
    <message>
        <source>An all-inline model has no data file, so it takes no other storage option</source>
        <translation>全内联的模型没有数据文件，因此不接受其他存储选项</translation>
    </message>
    <message>
        <source>Choose either a file per tensor or shards of a given size, not both</source>
        <translation>每个张量一个文件与按指定大小分片只能二选一</translation>
    </message>
    <message>
        <source>A shard must be allowed more than 0 bytes</source>
        <translation>分片大小必须大于 0 字节</translation>
    </message>
    <message>
        <source>The alignment must be a power of two up to 1 GiB, such as 4096 or 64KiB, not %1</source>
        <translation>对齐值必须是不超过 1 GiB 的 2 的幂，如 4096 或 64KiB，而不是 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a file</source>
        <translation>“%1”不是文件名</translation>
    </message>
    <message>
        <source>An export is a binary model, so %1 needs another ending</source>
        <translation>导出的是二进制模型，因此 %1 需要换一个扩展名</translation>
    </message>
    <message>
        <source>With every tensor inline the model would take %1, but protobuf cannot read a file of 2 GiB or more. Use external data.</source>
        <translation>所有张量内联时模型将占用 %1，但 protobuf 无法读取 2 GiB 及以上的文件。请使用外部数据。</translation>
    </message>
    <message>
        <source>The model file would still take %1, but protobuf cannot read a file of 2 GiB or more. Lower the threshold.</source>
        <translation>模型文件仍将占用 %1，但 protobuf 无法读取 2 GiB 及以上的文件。请降低阈值。</translation>
    </message>
    <message>
        <source>%1. The new model %2 is whole, but may read its weights from %3: keep that folder, or export it again.</source>
        <translation>%1。新模型 %2 是完整的，但可能从 %3 读取权重：请保留该文件夹，或重新导出。</translation>
    </message>
    <message>
        <source>it is marked as external but names no data file</source>
        <translation>它被标记为外部数据，但未指定数据文件</translation>
    </message>
    <message>
        <source>its location %1 is not a file name</source>
        <translation>其位置 %1 不是文件名</translation>
    </message>
    <message>
        <source>its location %1 is outside the model&apos;s folder</source>
        <translation>其位置 %1 在模型文件夹之外</translation>
    </message>
    <message>
        <source>the data file %1 is missing from %2</source>
        <translation>%2 中缺少数据文件 %1</translation>
    </message>
    <message>
        <source>the data file %1 cannot be opened: %2</source>
        <translation>无法打开数据文件 %1：%2</translation>
    </message>
    <message>
        <source>its location %1 is a link that leads outside the model&apos;s folder</source>
        <translation>其位置 %1 是指向模型文件夹之外的链接</translation>
    </message>
    <message>
        <source>the data file %1 is too short: its size is %2, but the data goes on to byte %3</source>
        <translation>数据文件 %1 太短：大小为 %2，但数据延续到字节 %3</translation>
    </message>
    <message>
        <source>its %1 &apos;%2&apos; is not a number of bytes</source>
        <translation>其 %1“%2”不是字节数</translation>
    </message>
    <message>
        <source>strings cannot be stored externally</source>
        <translation>字符串不能存储在外部</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Waiting for the disk</source>
        <translation>正在等待磁盘</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, not the model itself; fetch the model with &apos;git lfs pull&apos;</source>
        <translation>这是 Git LFS 指针，不是模型本身；请用“git lfs pull”获取模型</translation>
    </message>
    <message>
        <source>it is a web page, probably saved in place of the download</source>
        <translation>这是网页，很可能是下载时误存的</translation>
    </message>
    <message>
        <source>it is in ONNX Runtime&apos;s .ort format; open the .onnx file that it was made from</source>
        <translation>这是 ONNX Runtime 的 .ort 格式；请打开生成它的 .onnx 文件</translation>
    </message>
    <message>
        <source>it is a TensorFlow Lite model, not an ONNX one</source>
        <translation>这是 TensorFlow Lite 模型，不是 ONNX 模型</translation>
    </message>
    <message>
        <source>it is a GGUF file, not an ONNX model</source>
        <translation>这是 GGUF 文件，不是 ONNX 模型</translation>
    </message>
    <message>
        <source>it is a safetensors file, which holds weights but no graph</source>
        <translation>这是 safetensors 文件，只有权重，没有计算图</translation>
    </message>
    <message>
        <source>it is a zip archive; unpack it first</source>
        <translation>这是 zip 压缩包；请先解压</translation>
    </message>
    <message>
        <source>it is a PyTorch or pickle file; export the model to ONNX first</source>
        <translation>这是 PyTorch 或 pickle 文件；请先将模型导出为 ONNX</translation>
    </message>
    <message>
        <source>it is compressed with gzip; unpack it first</source>
        <translation>它经过 gzip 压缩；请先解压</translation>
    </message>
    <message>
        <source>it is a NumPy array, not an ONNX model</source>
        <translation>这是 NumPy 数组，不是 ONNX 模型</translation>
    </message>
    <message>
        <source>it is JSON text, not an ONNX model</source>
        <translation>这是 JSON 文本，不是 ONNX 模型</translation>
    </message>
    <message>
        <source>it looks like a model&apos;s data file; open the .onnx file beside it</source>
        <translation>这看起来是模型的数据文件；请打开旁边的 .onnx 文件</translation>
    </message>
    <message>
        <source>it is not an ONNX model; if it is a model&apos;s data file, open the .onnx file beside it</source>
        <translation>这不是 ONNX 模型；如果是模型的数据文件，请打开旁边的 .onnx 文件</translation>
    </message>
    <message>
        <source>its elements are damaged</source>
        <translation>其元素已损坏</translation>
    </message>
    <message>
        <source>its elements do not fit its shape %1</source>
        <translation>其元素与形状 %1 不符</translation>
    </message>
    <message>
        <source>read by shape inference</source>
        <translation>形状推断会读取</translation>
    </message>
    <message>
        <source>may be read while the model loads</source>
        <translation>模型加载时可能读取</translation>
    </message>
    <message>
        <source>held by an attribute</source>
        <translation>保存在属性中</translation>
    </message>
    <message>
        <source>part of a sparse tensor</source>
        <translation>稀疏张量的一部分</translation>
    </message>
    <message>
        <source>made of strings</source>
        <translation>由字符串组成</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>it holds no graph, so it is truncated or not a model</source>
        <translation>其中没有计算图，文件被截断或不是模型</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>它不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>its graphs are nested more than %1 deep</source>
        <translation>其图的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>it is not valid ONNX text (%1)</source>
        <translation>它不是有效的 ONNX 文本（%1）</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>正在读取模型</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>the file is truncated: its size is %1, but its content goes on to byte %2 at least</source>
        <translation>文件被截断：大小为 %1，但内容至少延续到字节 %2</translation>
    </message>
    <message>
        <source>the file is damaged near byte %1</source>
        <translation>文件在字节 %1 附近损坏</translation>
    </message>
    <message>
        <source>it has more than %1 nodes</source>
        <translation>其节点超过 %1 个</translation>
    </message>
    <message>
        <source>the file is larger than the 2 GiB that an ONNX model without its external data can be</source>
        <translation>文件超过了 ONNX 模型（不含外部数据）2 GiB 的上限</translation>
    </message>
    <message>
        <source>Cannot write in %1: another program keeps the folder locked</source>
        <translation>无法写入 %1：另一个程序锁定了该文件夹</translation>
    </message>
    <message>
        <source>The %1 s that a model of this size may compute for are used up</source>
        <translation>此大小的模型可用的 %1 秒计算时间已用完</translation>
    </message>
    <message>
        <source>The computed values would take more than the %1 that a model of this size may use</source>
        <translation>计算出的值将超过此大小的模型可用的 %1</translation>
    </message>
    <message>
        <source>An integer is divided by zero</source>
        <translation>整数被零除</translation>
    </message>
    <message>
        <source>The result would be larger than %1</source>
        <translation>结果将大于 %1</translation>
    </message>
    <message>
        <source>%1 is not a constant</source>
        <translation>%1 不是常量</translation>
    </message>
    <message>
        <source>%1 is not a tensor</source>
        <translation>%1 不是张量</translation>
    </message>
    <message>
        <source>A sequence holds tensors of one type only</source>
        <translation>序列只能包含同一类型的张量</translation>
    </message>
    <message>
        <source>Index %1 is out of range for a size of %2</source>
        <translation>索引 %1 超出了大小 %2 的范围</translation>
    </message>
    <message>
        <source>The optional is empty</source>
        <translation>optional 为空</translation>
    </message>
    <message>
        <source>The subgraph of this %1 does not fit its inputs and outputs</source>
        <translation>此 %1 的子图与其输入输出不符</translation>
    </message>
    <message>
        <source>This %1 needs a single %2</source>
        <translation>此 %1 需要单个 %2</translation>
    </message>
    <message>
        <source>It runs no rounds, so the shape of its result is unknown</source>
        <translation>它不执行任何迭代，因此结果的形状未知</translation>
    </message>
    <message>
        <source>Its rounds give results of different shapes</source>
        <translation>其各次迭代的结果形状不同</translation>
    </message>
    <message>
        <source>Runtimes disagree on a Loop that has no condition and whose body stops it</source>
        <translation>对于没有条件且由循环体终止的 Loop，各运行时的行为不一致</translation>
    </message>
    <message>
        <source>A Scan with sequence lengths leaves parts of its result undefined</source>
        <translation>带序列长度的 Scan 会使部分结果未定义</translation>
    </message>
    <message>
        <source>An attribute depends on the caller of its function</source>
        <translation>某个属性取决于其函数的调用方</translation>
    </message>
    <message>
        <source>An attribute of this %1 is not of the type that it states</source>
        <translation>此 %1 的某个属性与其声明的类型不符</translation>
    </message>
    <message>
        <source>This %1 has more outputs than it computes</source>
        <translation>此 %1 的输出多于它实际计算的数量</translation>
    </message>
    <message>
        <source>The model imports no opset for the domain of %1</source>
        <translation>模型没有为 %1 所属的域导入 opset</translation>
    </message>
    <message>
        <source>Subgraphs and functions are nested more than %1 deep</source>
        <translation>子图和函数的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>Runtimes disagree on a backward Slice that ends at the largest integer</source>
        <translation>对于以最大整数结束的反向 Slice，各运行时的行为不一致</translation>
    </message>
    <message>
        <source>%1 draws random numbers</source>
        <translation>%1 会生成随机数</translation>
    </message>
    <message>
        <source>The subgraph of this %1 uses values from outside</source>
        <translation>此 %1 的子图使用了外部的值</translation>
    </message>
    <message>
        <source>%1 lacks its input %2</source>
        <translation>%1 缺少输入 %2</translation>
    </message>
    <message>
        <source>Input %1 (%2, %3) does not suit this %4</source>
        <translation>输入 %1（%2，%3）不适用于此 %4</translation>
    </message>
    <message>
        <source>The result would have a negative size: %1</source>
        <translation>结果的大小将为负数：%1</translation>
    </message>
    <message>
        <source>Axis %1 is out of range for rank %2</source>
        <translation>轴 %1 超出了秩 %2 的范围</translation>
    </message>
    <message>
        <source>Axis %1 is named twice</source>
        <translation>轴 %1 被指定了两次</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not broadcast</source>
        <translation>形状 %1 和 %2 无法广播</translation>
    </message>
    <message>
        <source>A message to or from the worker is garbled</source>
        <translation>与工作进程之间的消息已损坏</translation>
    </message>
    <message>
        <source>ONNX Runtime and the ONNX specification disagree on this form of %1</source>
        <translation>对于这种形式的 %1，ONNX Runtime 与 ONNX 规范不一致</translation>
    </message>
    <message>
        <source>Cannot write a scratch file in %1: %2</source>
        <translation>无法在 %1 中写入临时文件：%2</translation>
    </message>
    <message>
        <source>There is no value for %1</source>
        <translation>%1 没有值</translation>
    </message>
    <message>
        <source>%1 does not run. %2</source>
        <translation>%1 无法运行。%2</translation>
    </message>
    <message>
        <source>%1 cannot be reshaped to %2</source>
        <translation>%1 无法变形为 %2</translation>
    </message>
    <message>
        <source>Runtimes disagree on a Squeeze whose list of axes is empty</source>
        <translation>对于轴列表为空的 Squeeze，各运行时的行为不一致</translation>
    </message>
    <message>
        <source>ONNX Runtime ran out of the memory that it may use, which is at most %1</source>
        <translation>ONNX Runtime 用尽了可用内存（最多 %1）</translation>
    </message>
    <message>
        <source>ONNX Runtime says: %1</source>
        <translation>ONNX Runtime 报告：%1</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>The worker does not start; it ends with status %1</source>
        <translation>工作进程无法启动；退出状态为 %1</translation>
    </message>
    <message>
        <source>The worker was killed, perhaps for lack of memory</source>
        <translation>工作进程被终止，可能是内存不足</translation>
    </message>
    <message>
        <source>ONNX Runtime crashed; the worker ended with status %1</source>
        <translation>ONNX Runtime 崩溃；工作进程的退出状态为 %1</translation>
    </message>
    <message>
        <source>It was still running after %1 s</source>
        <translation>%1 秒后仍在运行</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>未定义</translation>
    </message>
    <message>
        <source>from %1 outside</source>
        <translation>来自外层的 %1</translation>
    </message>
    <message>
        <source>input of an outer graph</source>
        <translation>外层图的输入</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>computed by the fold</source>
        <translation>由折叠计算得出</translation>
    </message>
    <message>
        <source>external, in %1</source>
        <translation>外部，位于 %1</translation>
    </message>
    <message>
        <source>inline, in the model file</source>
        <translation>内联，位于模型文件中</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>存储方式</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>stated by the model</source>
        <translation>由模型声明</translation>
    </message>
    <message>
        <source>inferred from the operators</source>
        <translation>根据算子推断</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Lost at</source>
        <translation>丢失于</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已省略</translation>
    </message>
    <message>
        <source>Nothing defines this name.</source>
        <translation>此名称未被定义。</translation>
    </message>
    <message>
        <source>Identity of %1</source>
        <translation>%1 的 Identity</translation>
    </message>
    <message>
        <source>offset %1, length %2</source>
        <translation>偏移量 %1，长度 %2</translation>
    </message>
    <message>
        <source>Input with a default</source>
        <translation>带默认值的输入</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Dynamic sizes</source>
        <translation>动态尺寸</translation>
    </message>
    <message>
        <source>Largest weights</source>
        <translation>最大的权重</translation>
    </message>
    <message>
        <source>Opsets</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>域</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>%1 inline</source>
        <translation>内联 %1</translation>
    </message>
    <message>
        <source>%1 external</source>
        <translation>外部 %1</translation>
    </message>
    <message>
        <source>%1 computed by the fold</source>
        <translation>折叠计算所得 %1</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>The model does not import it.</source>
        <translation>模型未导入它。</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Used by its subgraphs</source>
        <translation>其子图使用的值</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Attribute of</source>
        <translation>所属节点</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>Graph metadata</source>
        <translation>图元数据</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 … %2</source>
        <translation>%1 … %2</translation>
    </message>
    <message>
        <source>the attribute %1 holds values of several types at once</source>
        <translation>属性 %1 同时包含多种类型的值</translation>
    </message>
    <message>
        <source>The model has no node, and no node&apos;s output, named %1</source>
        <translation>模型中没有名为 %1 的节点或节点输出</translation>
    </message>
    <message>
        <source>The node %1 names no operator</source>
        <translation>节点 %1 未指定算子</translation>
    </message>
    <message>
        <source>The node %1 has neither inputs nor outputs</source>
        <translation>节点 %1 既没有输入也没有输出</translation>
    </message>
    <message>
        <source>The node %1 uses the domain %2, for which no opset is imported</source>
        <translation>节点 %1 使用了域 %2，但未导入该域的 opset</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which is an extension to ONNX&apos;s opset %3</source>
        <translation>节点 %1 使用了 %2，它是对 ONNX opset %3 的扩展</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which is no operator of opset %3</source>
        <translation>节点 %1 使用了 %2，它不是 opset %3 中的算子</translation>
    </message>
    <message>
        <source>The node %1 has an attribute without a name</source>
        <translation>节点 %1 有一个没有名称的属性</translation>
    </message>
    <message>
        <source>The node %1 has the attribute %2 more than once</source>
        <translation>节点 %1 的属性 %2 重复出现</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 refers to a function&apos;s attribute, outside any function</source>
        <translation>节点 %1 的属性 %2 在函数之外引用了函数的属性</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 states no type</source>
        <translation>节点 %1 的属性 %2 未声明类型</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 is declared as %3 but holds %4</source>
        <translation>节点 %1 的属性 %2 声明为 %3，但实际包含 %4</translation>
    </message>
    <message>
        <source>The node %1 has more inputs or outputs than the function %2 that it calls</source>
        <translation>节点 %1 的输入或输出多于它调用的函数 %2</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which opset %3 has withdrawn</source>
        <translation>节点 %1 使用了 %2，它在 opset %3 中已废弃</translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n input(s), but %2 needs %3</source>
        <translation>
            <numerusform>节点 %1 有 %n 个输入，但 %2 需要 %3 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n input(s), but %2 takes at most %3</source>
        <translation>
            <numerusform>节点 %1 有 %n 个输入，但 %2 最多接受 %3 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n output(s), but %2 needs %3</source>
        <translation>
            <numerusform>节点 %1 有 %n 个输出，但 %2 需要 %3 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n output(s), but %2 gives at most %3</source>
        <translation>
            <numerusform>节点 %1 有 %n 个输出，但 %2 最多产生 %3 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The node %1 omits its required input %2</source>
        <translation>节点 %1 缺少必需的输入 %2</translation>
    </message>
    <message>
        <source>The node %1 omits its required output %2</source>
        <translation>节点 %1 缺少必需的输出 %2</translation>
    </message>
    <message>
        <source>The node %1 has an attribute %2, which %3 does not know</source>
        <translation>节点 %1 带有 %3 不支持的属性 %2</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 is of type %3, but must be of type %4</source>
        <translation>节点 %1 的属性 %2 类型为 %3，但必须为 %4</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 has no value</source>
        <translation>节点 %1 的属性 %2 没有值</translation>
    </message>
    <message>
        <source>The node %1 lacks its required attribute %2</source>
        <translation>节点 %1 缺少必需的属性 %2</translation>
    </message>
    <message>
        <source>The function %1 imports opset %2 and the model opset %3, between which %4 changed</source>
        <translation>函数 %1 导入 opset %2，而模型导入 opset %3，%4 在两者之间有变化</translation>
    </message>
    <message>
        <source>its shape %1 is impossible</source>
        <translation>其形状 %1 无效</translation>
    </message>
    <message>
        <source>it has no element type</source>
        <translation>它没有元素类型</translation>
    </message>
    <message>
        <source>its data has a length of %1, but %2 of shape %3 needs a length of %4</source>
        <translation>其数据长度为 %1，但形状为 %3 的 %2 需要的长度为 %4</translation>
    </message>
    <message>
        <source>An unnamed tensor cannot be read: %1</source>
        <translation>无法读取一个未命名的张量：%1</translation>
    </message>
    <message>
        <source>The input %1 is not a tensor, so it has no shape to pin</source>
        <translation>输入 %1 不是张量，没有可固定的形状</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not pin a dimension; write it like batch=1</source>
        <translation>“%1”无法固定维度；请写成 batch=1 的形式</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not pin a shape; write it like image=1x3x640x640</source>
        <translation>“%1”无法固定形状；请写成 image=1x3x640x640 的形式</translation>
    </message>
    <message>
        <source>No input has a dimension named %1; none has a name at all</source>
        <translation>没有输入含有名为 %1 的维度；所有维度都没有名称</translation>
    </message>
    <message>
        <source>No input has a dimension named %1; the names are: %2</source>
        <translation>没有输入含有名为 %1 的维度；现有名称：%2</translation>
    </message>
    <message numerus="yes">
        <source>it holds %n string(s), which does not fit its shape</source>
        <translation>
            <numerusform>它包含 %n 个字符串，与其形状不符</numerusform>
        </translation>
    </message>
    <message>
        <source>its data is external, and no folder is known</source>
        <translation>其数据在外部，但所在文件夹未知</translation>
    </message>
    <message>
        <source>The model states no IR version</source>
        <translation>模型未声明 IR 版本</translation>
    </message>
    <message>
        <source>IR version %1 is newer than %2, the last that OnnxLens knows</source>
        <translation>IR 版本 %1 高于 OnnxLens 支持的最新版本 %2</translation>
    </message>
    <message>
        <source>A model below IR version 3 cannot import opsets</source>
        <translation>IR 版本低于 3 的模型不能导入 opset</translation>
    </message>
    <message>
        <source>The model imports no opset</source>
        <translation>模型未导入任何 opset</translation>
    </message>
    <message>
        <source>Opset %1 of %2 is newer than %3, the last that OnnxLens knows, so its nodes are not checked</source>
        <translation>%2 的 opset %1 高于 OnnxLens 支持的最新版本 %3，因此不检查其节点</translation>
    </message>
    <message>
        <source>The model imports opset %1, which does not exist</source>
        <translation>模型导入了不存在的 opset %1</translation>
    </message>
    <message>
        <source>The metadata key %1 appears more than once</source>
        <translation>元数据键 %1 重复出现</translation>
    </message>
    <message>
        <source>A subgraph of the node %1 has no name</source>
        <translation>节点 %1 的某个子图没有名称</translation>
    </message>
    <message>
        <source>The graph has no name</source>
        <translation>计算图没有名称</translation>
    </message>
    <message>
        <source>An input or output of the graph %1 has no name</source>
        <translation>图 %1 的某个输入或输出没有名称</translation>
    </message>
    <message>
        <source>The model&apos;s input or output %1 has no type</source>
        <translation>模型的输入或输出 %1 没有类型</translation>
    </message>
    <message>
        <source>The model&apos;s input or output %1 states no shape, not even a rank</source>
        <translation>模型的输入或输出 %1 未声明形状，连秩也没有</translation>
    </message>
    <message>
        <source>An initializer of the graph %1 has no name</source>
        <translation>图 %1 的某个初始化器没有名称</translation>
    </message>
    <message>
        <source>Below IR version 4, the initializer %1 must also be an input</source>
        <translation>IR 版本低于 4 时，初始化器 %1 必须同时是输入</translation>
    </message>
    <message>
        <source>The input %1 is listed more than once</source>
        <translation>输入 %1 被重复列出</translation>
    </message>
    <message>
        <source>More than one initializer is named %1</source>
        <translation>有多个初始化器名为 %1</translation>
    </message>
    <message>
        <source>More than one node is named %1, which ONNX Runtime refuses</source>
        <translation>有多个节点名为 %1，ONNX Runtime 会拒绝</translation>
    </message>
    <message>
        <source>The node %1 defines %2, which is already defined</source>
        <translation>节点 %1 定义了已被定义的 %2</translation>
    </message>
    <message>
        <source>The node %1 defines %2, which an enclosing graph already defines</source>
        <translation>节点 %1 定义了外层图已定义的 %2</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which nothing defines</source>
        <translation>节点 %1 使用了未定义的 %2</translation>
    </message>
    <message>
        <source>Nothing defines the output %1</source>
        <translation>输出 %1 未被定义</translation>
    </message>
    <message>
        <source>The nodes are not in topological order: %1 uses %2 before %3 makes it</source>
        <translation>节点未按拓扑顺序排列：%1 在 %3 生成 %2 之前就使用了它</translation>
    </message>
    <message numerus="yes">
        <source>The node %1 depends on its own output, so %n node(s) can never run</source>
        <translation>
            <numerusform>节点 %1 依赖于自身的输出，因此 %n 个节点永远无法运行</numerusform>
        </translation>
    </message>
    <message>
        <source>A function has no name</source>
        <translation>某个函数没有名称</translation>
    </message>
    <message>
        <source>The function %1 is defined more than once</source>
        <translation>函数 %1 被重复定义</translation>
    </message>
    <message>
        <source>The function %1 lists the output %2 more than once</source>
        <translation>函数 %1 重复列出了输出 %2</translation>
    </message>
    <message>
        <source>The function %1 lists the attribute %2 more than once</source>
        <translation>函数 %1 重复列出了属性 %2</translation>
    </message>
    <message>
        <source>The function %1 never ends: its call of %2 leads to a function that calls itself</source>
        <translation>函数 %1 永不结束：它对 %2 的调用会进入一个递归调用自身的函数</translation>
    </message>
    <message>
        <source>Input %1 has rank %2, not %3.</source>
        <translation>输入 %1 的秩为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>Input %1 has rank %2, and needs at least %3.</source>
        <translation>输入 %1 的秩为 %2，但至少需要 %3。</translation>
    </message>
    <message>
        <source>The axis %1 is out of range for rank %2.</source>
        <translation>轴 %1 超出了秩 %2 的范围。</translation>
    </message>
    <message>
        <source>The axis %1 is given twice.</source>
        <translation>轴 %1 被指定了两次。</translation>
    </message>
    <message>
        <source>The sizes %1 and %2 must be equal.</source>
        <translation>大小 %1 和 %2 必须相等。</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not broadcast.</source>
        <translation>形状 %1 和 %2 无法广播。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; is nested more than %2 deep.</source>
        <translation>节点“%1”的嵌套超过 %2 层。</translation>
    </message>
    <message>
        <source>A branch has %1 outputs, not %2.</source>
        <translation>某个分支有 %1 个输出，而不是 %2 个。</translation>
    </message>
    <message>
        <source>The number of scanned inputs does not fit.</source>
        <translation>扫描输入的个数不符。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; calls the function &quot;%2&quot; from within itself.</source>
        <translation>节点“%1”在函数“%2”内部递归调用了该函数。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; calls the function &quot;%2&quot; beyond the limit on expanding functions.</source>
        <translation>节点“%1”对函数“%2”的调用超出了函数展开的上限。</translation>
    </message>
    <message>
        <source>An input does not state or name its sizes.</source>
        <translation>某个输入既未声明也未命名其大小。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; is on or behind a cycle.</source>
        <translation>节点“%1”位于环上或环之后。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; needs a tensor that cannot be read. %2</source>
        <translation>节点“%1”需要的张量无法读取。%2</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; has the unknown operator %2, and no declared shape.</source>
        <translation>节点“%1”的算子 %2 未知，且未声明形状。</translation>
    </message>
    <message>
        <source>The sizes that the node &quot;%1&quot; gives depend on which way its subgraphs run.</source>
        <translation>节点“%1”输出的大小取决于其子图的执行路径。</translation>
    </message>
    <message>
        <source>The sizes that the node &quot;%1&quot; gives depend on the data, not only on the inputs&apos; sizes.</source>
        <translation>节点“%1”输出的大小取决于数据，而不只是输入的大小。</translation>
    </message>
    <message>
        <source>Input %1 is missing.</source>
        <translation>缺少输入 %1。</translation>
    </message>
    <message>
        <source>An optional cannot hold another.</source>
        <translation>optional 不能包含另一个 optional。</translation>
    </message>
    <message>
        <source>The element types %1 and %2 must be equal.</source>
        <translation>元素类型 %1 和 %2 必须相同。</translation>
    </message>
    <message>
        <source>It has no single value.</source>
        <translation>它没有唯一的值。</translation>
    </message>
    <message>
        <source>A step is 0.</source>
        <translation>某个步长为 0。</translation>
    </message>
    <message>
        <source>The starts, ends, axes and steps differ in length.</source>
        <translation>starts、ends、axes 和 steps 的长度不同。</translation>
    </message>
    <message>
        <source>There are %1 sizes for %2 outputs.</source>
        <translation>%2 个输出对应了 %1 个大小。</translation>
    </message>
    <message>
        <source>There are %1 pads for %2 axes.</source>
        <translation>%2 个轴对应了 %1 个填充值。</translation>
    </message>
    <message>
        <source>The indices reach beyond the input&apos;s rank of %1.</source>
        <translation>索引超出了输入的秩 %1。</translation>
    </message>
    <message>
        <source>The target shape holds -1 more than once.</source>
        <translation>目标形状中 -1 出现了多次。</translation>
    </message>
    <message>
        <source>The shape %1 cannot become %2.</source>
        <translation>形状 %1 无法变为 %2。</translation>
    </message>
    <message>
        <source>The target shape copies axis %1, which the input lacks.</source>
        <translation>目标形状要复制轴 %1，但输入没有该轴。</translation>
    </message>
    <message>
        <source>The target shape holds -1 beside a size of 0.</source>
        <translation>目标形状中同时有 -1 和大小 0。</translation>
    </message>
    <message>
        <source>There are %1 repeats for rank %2.</source>
        <translation>秩为 %2，却有 %1 个重复次数。</translation>
    </message>
    <message>
        <source>The equation does not fit the rank of input %1.</source>
        <translation>等式与输入 %1 的秩不符。</translation>
    </message>
    <message>
        <source>The equation&apos;s result has a letter that no input has.</source>
        <translation>等式的结果中含有任何输入都没有的字母。</translation>
    </message>
    <message>
        <source>The attribute %1 has %2 values, not %3.</source>
        <translation>属性 %1 有 %2 个值，而不是 %3 个。</translation>
    </message>
    <message>
        <source>Strides and dilations must be positive.</source>
        <translation>步幅和膨胀率必须为正数。</translation>
    </message>
    <message>
        <source>There are %1 sizes or scales for %2 axes.</source>
        <translation>%2 个轴对应了 %1 个大小或缩放比例。</translation>
    </message>
    <message>
        <source>The kernel is larger than the padded input.</source>
        <translation>卷积核大于填充后的输入。</translation>
    </message>
    <message>
        <source>Inferring shapes</source>
        <translation>正在推断形状</translation>
    </message>
    <message>
        <source>A size comes out as %1.</source>
        <translation>某个大小的计算结果为 %1。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; cannot run. %2</source>
        <translation>节点“%1”无法运行。%2</translation>
    </message>
    <message>
        <source>The value &quot;%1&quot; has rank %2, and shapes are inferred up to rank %3.</source>
        <translation>值“%1”的秩为 %2，而形状推断最多支持秩 %3。</translation>
    </message>
    <message>
        <source>The value &quot;%1&quot; is declared as %2, but it is %3.</source>
        <translation>值“%1”声明为 %2，实际为 %3。</translation>
    </message>
    <message>
        <source>A range lies beyond the end of its tensor</source>
        <translation>某个范围超出了张量的末尾</translation>
    </message>
    <message>
        <source>NaN or infinity in %1, first at %2</source>
        <translation>%1 处为 NaN 或无穷大，首个位于 %2</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>误差 %1</translation>
    </message>
    <message>
        <source>largest error %1 at %2</source>
        <translation>最大误差 %1，位于 %2</translation>
    </message>
    <message>
        <source>Comparing values</source>
        <translation>正在比较数值</translation>
    </message>
    <message>
        <source>The shapes differ: %1 and %2</source>
        <translation>形状不同：%1 和 %2</translation>
    </message>
    <message>
        <source>The types differ: %1 and %2</source>
        <translation>类型不同：%1 和 %2</translation>
    </message>
    <message>
        <source>%1 of %2 differ</source>
        <translation>%2 个中有 %1 个不同</translation>
    </message>
    <message>
        <source>%1, but for the sign of a zero or the bits of a NaN</source>
        <translation>%1（零的符号或 NaN 的位除外）</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Elements of the type %1 cannot be read</source>
        <translation>无法读取 %1 类型的元素</translation>
    </message>
    <message>
        <source>The tensor&apos;s data contradicts its shape</source>
        <translation>张量的数据与其形状矛盾</translation>
    </message>
    <message>
        <source>The tensor has no element %1</source>
        <translation>张量没有元素 %1</translation>
    </message>
    <message>
        <source>“%1” is not an index</source>
        <translation>“%1”不是索引</translation>
    </message>
    <message>
        <source>Give one flat index, or one for each axis of %1</source>
        <translation>请给出一个扁平索引，或为 %1 的每个轴各给一个索引</translation>
    </message>
    <message>
        <source>The index %1 is outside a size of %2</source>
        <translation>索引 %1 超出了大小 %2</translation>
    </message>
    <message>
        <source>Elements of type %1 are not real numbers</source>
        <translation>%1 类型的元素不是实数</translation>
    </message>
    <message>
        <source>Elements of type %1 are not integers</source>
        <translation>%1 类型的元素不是整数</translation>
    </message>
    <message>
        <source>Its header is damaged</source>
        <translation>其文件头已损坏</translation>
    </message>
    <message>
        <source>It holds records, which no tensor can</source>
        <translation>它包含结构化记录，张量无法表示</translation>
    </message>
    <message>
        <source>It holds Python objects; convert the array with astype() before saving it</source>
        <translation>它包含 Python 对象；请在保存前用 astype() 转换数组</translation>
    </message>
    <message>
        <source>ONNX has no type for NumPy&apos;s “%1”</source>
        <translation>ONNX 没有与 NumPy 的“%1”对应的类型</translation>
    </message>
    <message>
        <source>It holds text that is not Unicode</source>
        <translation>它包含非 Unicode 文本</translation>
    </message>
    <message>
        <source>It is a .npz or another archive; save the one array with numpy.save()</source>
        <translation>这是 .npz 或其他压缩包；请用 numpy.save() 保存单个数组</translation>
    </message>
    <message>
        <source>It is not a .npy file</source>
        <translation>这不是 .npy 文件</translation>
    </message>
    <message>
        <source>Its format version is unknown</source>
        <translation>其格式版本未知</translation>
    </message>
    <message>
        <source>It is truncated</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>The strings differ too much in length for a .npy file</source>
        <translation>字符串长度相差过大，不适合存为 .npy 文件</translation>
    </message>
    <message>
        <source>Saving values</source>
        <translation>正在保存数值</translation>
    </message>
    <message>
        <source>NumPy holds at most %1 dimensions</source>
        <translation>NumPy 最多支持 %1 个维度</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Drawing values</source>
        <translation>正在绘制数值</translation>
    </message>
    <message>
        <source>Computing statistics</source>
        <translation>正在计算统计量</translation>
    </message>
    <message>
        <source>Counting values</source>
        <translation>正在统计数值</translation>
    </message>
    <message>
        <source>The sparse tensor has %1 values, but its indices have the shape %2</source>
        <translation>稀疏张量有 %1 个值，但其索引的形状为 %2</translation>
    </message>
    <message>
        <source>The sparse tensor&apos;s index %1 is outside its shape</source>
        <translation>稀疏张量的索引 %1 超出了其形状</translation>
    </message>
    <message>
        <source>The sparse tensor gives two values for one position</source>
        <translation>稀疏张量在同一位置给出了两个值</translation>
    </message>
    <message>
        <source>A scale of the shape %1 does not suit a tensor of the shape %2</source>
        <translation>形状为 %1 的缩放因子不适用于形状为 %2 的张量</translation>
    </message>
    <message>
        <source>The tensor is too large</source>
        <translation>张量太大</translation>
    </message>
    <message>
        <source>The sparse tensor of the shape %1 is too large to expand</source>
        <translation>形状为 %1 的稀疏张量太大，无法展开</translation>
    </message>
    <message>
        <source>Elements of the type %1 cannot be dequantized</source>
        <translation>%1 类型的元素无法反量化</translation>
    </message>
    <message>
        <source>The zero point and the scale have different sizes</source>
        <translation>零点与缩放因子的大小不同</translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>The name of a picture must end in .svg or .png</source>
        <translation>图片名称必须以 .svg 或 .png 结尾</translation>
    </message>
    <message>
        <source>The graph is too large for a readable PNG. Save it as SVG, close some groups, or save only the visible part.</source>
        <translation>计算图太大，无法生成清晰的 PNG。请存为 SVG、收起部分分组，或只保存可见部分。</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture</source>
        <translation>内存不足，无法生成图片</translation>
    </message>
    <message>
        <source>The model has no node, value or tensor named %1</source>
        <translation>模型中没有名为 %1 的节点、值或张量</translation>
    </message>
</context>
<context>
    <name>ModelDialog</name>
    <message>
        <source>ONNX models (*.onnx *.onnxtxt *.pb)</source>
        <translation>ONNX 模型 (*.onnx *.onnxtxt *.pb)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1（机器翻译）</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes the next time that OnnxLens starts.</source>
        <translation>语言将在下次启动 OnnxLens 时更改。</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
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
        <translation>到此图的路径</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ByteMapView</name>
    <message>
        <source>Byte map</source>
        <translation>字节分布图</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to Selection</source>
        <translation>缩放到所选内容</translation>
    </message>
    <message>
        <source>Show Whole Files</source>
        <translation>显示整个文件</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2, from %3 to %4</source>
        <translation>%2 中的 %1，从 %3 到 %4</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ChangeList</name>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>only in A</source>
        <translation>仅在 A 中</translation>
    </message>
    <message>
        <source>only in B</source>
        <translation>仅在 B 中</translation>
    </message>
    <message>
        <source>%1
A: %2
B: %3</source>
        <translation>%1
A：%2
B：%3</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::CompareWindow</name>
    <message>
        <source>Choose the Model to Compare With</source>
        <translation>选择要比较的模型</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>折叠后</translation>
    </message>
    <message>
        <source>Choose the First Model</source>
        <translation>选择第一个模型</translation>
    </message>
    <message>
        <source>Filter by name, operator or change</source>
        <translation>按名称、算子或更改筛选</translation>
    </message>
    <message>
        <source>Comparison tools</source>
        <translation>比较工具</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Copy Summary</source>
        <translation>复制摘要</translation>
    </message>
    <message>
        <source>Link Views</source>
        <translation>联动视图</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>从 A 到 B</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Differing</source>
        <translation>不同元素</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Choose a Model to Compare</source>
        <translation>选择要比较的模型</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>暂无可比较的内容</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>%1 and %2 – OnnxLens</source>
        <translation>%1 和 %2 – OnnxLens</translation>
    </message>
    <message>
        <source>The models cannot be compared</source>
        <translation>无法比较这两个模型</translation>
    </message>
    <message numerus="yes">
        <source>Other values in %n tensor(s), beyond rounding.</source>
        <translation>
            <numerusform>%n 个张量的值不同，且超出舍入误差。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) cannot be judged by comparing values.</source>
        <translation>
            <numerusform>%n 个张量无法通过比较数值来判断。</numerusform>
        </translation>
    </message>
    <message>
        <source>The models are the same.</source>
        <translation>两个模型相同。</translation>
    </message>
    <message numerus="yes">
        <source>The values agree in the %n tensor(s) compared.</source>
        <translation>
            <numerusform>所比较的 %n 个张量的值一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a tensor or a node</source>
        <translation>请选择张量或节点</translation>
    </message>
    <message>
        <source>Its values in both models appear here, with their difference.</source>
        <translation>这里将显示它在两个模型中的值及其差值。</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A：%1
B：%2</translation>
    </message>
    <message>
        <source>Neither model stores this value.</source>
        <translation>两个模型都没有存储此值。</translation>
    </message>
    <message>
        <source>The tensors were not compared</source>
        <translation>未比较这些张量</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>计算所得</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%2 %3</translation>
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
        <translation>详情</translation>
    </message>
    <message>
        <source>Select a node, an edge or a weight to read about it.</source>
        <translation>选择节点、边或权重以查看详情。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>全部复制(&amp;A)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Document</name>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Inferring shapes</source>
        <translation>正在推断形状</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>正在折叠</translation>
    </message>
    <message>
        <source>The model could not be folded</source>
        <translation>未能折叠模型</translation>
    </message>
    <message>
        <source>Shapes could not be inferred</source>
        <translation>未能推断形状</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ElidedLabel</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ExportDialog</name>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折叠后</translation>
    </message>
    <message>
        <source>Write inferred &amp;shapes</source>
        <translation>写入推断的形状(&amp;S)</translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Store the type and shape of every value in the file, where other tools can read them</source>
        <translation>将每个值的类型和形状存入文件，供其他工具读取</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Equivalent command</source>
        <translation>等效命令</translation>
    </message>
    <message>
        <source>Copy Co&amp;mmand</source>
        <translation>复制命令(&amp;M)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>仍然导出(&amp;E)</translation>
    </message>
    <message>
        <source>Export As</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 模型 (*.onnx)</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s)</source>
        <translation>
            <numerusform>%n 个文件，共 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2 free</source>
        <translation>%1 · 可用 %2</translation>
    </message>
    <message>
        <source>Replace Files?</source>
        <translation>要替换文件吗？</translation>
    </message>
    <message>
        <source>This cannot be undone. The new model will then be opened.</source>
        <translation>此操作无法撤销。随后将打开新模型。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消。未做任何更改。</translation>
    </message>
    <message>
        <source>Exported %1 (%2)</source>
        <translation>已导出 %1（%2）</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Figures</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>longest</source>
        <translation>最长</translation>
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
        <translation>最小值</translation>
    </message>
    <message>
        <source>max |z|</source>
        <translation>最大 |z|</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>infinities</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>differing</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>largest relative</source>
        <translation>最大相对误差</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FindField</name>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find (%1)</source>
        <translation>查找（%1）</translation>
    </message>
    <message>
        <source>Names, operators, attributes such as axis=1, element types, and shapes such as 3x3.
Every word must match. Double quotes ask for the whole name.</source>
        <translation>名称、算子、属性（如 axis=1）、元素类型和形状（如 3x3）。
每个词都必须匹配。用双引号可匹配完整名称。</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n 个匹配项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldBanner</name>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message numerus="yes">
        <source>Folding left %1 of %n node(s).</source>
        <translation>
            <numerusform>折叠后，%n 个节点剩余 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>There was nothing to fold.</source>
        <translation>没有可折叠的内容。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldOptionsDialog</name>
    <message>
        <source>Fold &amp;quantized weights</source>
        <translation>折叠量化权重(&amp;Q)</translation>
    </message>
    <message>
        <source>Freeze &amp;initializers</source>
        <translation>冻结初始化器(&amp;I)</translation>
    </message>
    <message>
        <source>Keep my &amp;choices</source>
        <translation>保留我的选择(&amp;C)</translation>
    </message>
    <message>
        <source>Fold Options</source>
        <translation>折叠选项</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>优化 Pass</translation>
    </message>
    <message>
        <source>Growth limit</source>
        <translation>增长上限</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The most that all folds together may add, such as 0, 64 MiB or 2 GB.</source>
        <translation>所有折叠合计最多可增加的大小，如 0、64 MiB 或 2 GB。</translation>
    </message>
    <message>
        <source>Left alone unless you ask</source>
        <translation>默认不处理的内容</translation>
    </message>
    <message>
        <source>Makes them floats again. Runtimes such as TensorRT then no longer run the model quantized.</source>
        <translation>将其还原为浮点数。TensorRT 等运行时将不再以量化方式运行该模型。</translation>
    </message>
    <message>
        <source>Treats weights that a caller could override as constants, and drops them from the inputs.</source>
        <translation>将调用方可覆盖的权重视为常量，并从输入中移除。</translation>
    </message>
    <message>
        <source>Single nodes</source>
        <translation>单个节点</translation>
    </message>
    <message>
        <source>%1 vetoed, %2 forced.</source>
        <translation>已排除 %1 个，已强制 %2 个。</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>折叠(&amp;F)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldReview</name>
    <message>
        <source>Checking folded values</source>
        <translation>正在检查折叠值</translation>
    </message>
    <message numerus="yes">
        <source>%n different</source>
        <translation>
            <numerusform>%n 个不一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not checkable</source>
        <translation>
            <numerusform>%n 个无法检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n within tolerance</source>
        <translation>
            <numerusform>%n 个在容差内</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n identical</source>
        <translation>
            <numerusform>%n 个完全相同</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between counts</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>The fold computed no values, so there are none to check.</source>
        <translation>折叠没有计算任何值，因此无需检查。</translation>
    </message>
    <message numerus="yes">
        <source>Checking against ONNX Runtime: %1 of %n value(s) done.</source>
        <translation>
            <numerusform>正在对照 ONNX Runtime 检查：已完成 %1 个值，共 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The check failed: %1</source>
        <translation>检查失败：%1</translation>
    </message>
    <message numerus="yes">
        <source>The check was stopped after %1 of %n value(s).</source>
        <translation>
            <numerusform>检查在完成 %n 个值中的 %1 个后停止。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) checked against ONNX Runtime: %1.</source>
        <translation>
            <numerusform>已对照 ONNX Runtime 检查 %n 个值：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The check found %n folded value(s) that ONNX Runtime computes differently. See Fold Review.</source>
        <translation>
            <numerusform>检查发现 %n 个折叠值与 ONNX Runtime 的计算结果不同。请查看“折叠审查”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Verification failed. %1</source>
        <translation>验证未通过。%1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldView</name>
    <message>
        <source>Verification</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Fold review</source>
        <translation>折叠审查</translation>
    </message>
    <message>
        <source>Folding…</source>
        <translation>正在折叠…</translation>
    </message>
    <message>
        <source>Not folded yet</source>
        <translation>尚未折叠</translation>
    </message>
    <message>
        <source>Folding computes ahead of time all that does not depend on the inputs.
Each step then shows here, with its values checked against ONNX Runtime. The file stays as it is.</source>
        <translation>常量折叠会预先计算所有不依赖输入的部分。
之后每个步骤都会显示在这里，其数值已对照 ONNX Runtime 检查。文件保持不变。</translation>
    </message>
    <message>
        <source>Steps (%1)</source>
        <translation>步骤（%1）</translation>
    </message>
    <message>
        <source>Left Alone (%1)</source>
        <translation>未处理（%1）</translation>
    </message>
    <message>
        <source>Corrected Types (%1)</source>
        <translation>已修正的类型（%1）</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>选项(&amp;O)…</translation>
    </message>
    <message>
        <source>Show the Step &amp;Behind the Selection</source>
        <translation>显示产生所选内容的步骤(&amp;B)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::GraphCanvas</name>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>This graph has no nodes.</source>
        <translation>此图没有节点。</translation>
    </message>
    <message>
        <source>&amp;Copy Name</source>
        <translation>复制名称(&amp;C)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>实际大小(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Close Group</source>
        <translation>收起分组</translation>
    </message>
    <message>
        <source>Open Group</source>
        <translation>展开分组</translation>
    </message>
    <message>
        <source>Close with Inner Groups</source>
        <translation>连同内部分组一起收起</translation>
    </message>
    <message>
        <source>Open with Inner Groups</source>
        <translation>连同内部分组一起展开</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::GraphPair</name>
    <message>
        <source>Graph of the first model</source>
        <translation>第一个模型的计算图</translation>
    </message>
    <message>
        <source>Graph of the second model</source>
        <translation>第二个模型的计算图</translation>
    </message>
    <message>
        <source>Back to the Outer Graph</source>
        <translation>返回外层图</translation>
    </message>
    <message>
        <source>Choose Another Model…</source>
        <translation>选择其他模型…</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::GraphView</name>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>正在布局计算图</translation>
    </message>
    <message>
        <source>Finding what folding removes</source>
        <translation>正在查找折叠会移除的内容</translation>
    </message>
    <message>
        <source>Saving the picture</source>
        <translation>正在保存图片</translation>
    </message>
    <message>
        <source>The model cannot be folded</source>
        <translation>无法折叠模型</translation>
    </message>
    <message numerus="yes">
        <source>Folding removes %n node(s).</source>
        <translation>
            <numerusform>折叠会移除 %n 个节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>图片未保存</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Group by Name</source>
        <translation>按名称分组(&amp;G)</translation>
    </message>
    <message>
        <source>Open All Groups</source>
        <translation>展开所有分组</translation>
    </message>
    <message>
        <source>Close All Groups</source>
        <translation>收起所有分组</translation>
    </message>
    <message>
        <source>Show &amp;Attributes</source>
        <translation>显示属性(&amp;A)</translation>
    </message>
    <message>
        <source>Show &amp;Weights</source>
        <translation>显示权重(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;Names</source>
        <translation>显示名称(&amp;N)</translation>
    </message>
    <message>
        <source>Show &amp;Shapes</source>
        <translation>显示形状(&amp;S)</translation>
    </message>
    <message>
        <source>Left to &amp;Right</source>
        <translation>从左到右(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;Minimap</source>
        <translation>显示缩略图(&amp;M)</translation>
    </message>
    <message>
        <source>Mouse W&amp;heel Zooms</source>
        <translation>鼠标滚轮缩放(&amp;H)</translation>
    </message>
    <message>
        <source>Mark What Folding Removes</source>
        <translation>标记折叠会移除的内容</translation>
    </message>
    <message>
        <source>Trace &amp;Upstream</source>
        <translation>追踪上游(&amp;U)</translation>
    </message>
    <message>
        <source>Trace &amp;Downstream</source>
        <translation>追踪下游(&amp;D)</translation>
    </message>
    <message>
        <source>Model &amp;Properties</source>
        <translation>模型属性(&amp;P)</translation>
    </message>
    <message>
        <source>Save &amp;Graph as Picture…</source>
        <translation>将计算图存为图片(&amp;G)…</translation>
    </message>
    <message>
        <source>Save &amp;Visible Part as Picture…</source>
        <translation>将可见部分存为图片(&amp;V)…</translation>
    </message>
    <message>
        <source>Graph &amp;Display</source>
        <translation>计算图显示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>分组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>Graph tools</source>
        <translation>计算图工具</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Grouped</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>Show every node (%1)</source>
        <translation>显示所有节点（%1）</translation>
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
        <translation>计算图选项</translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation>进入 %1</translation>
    </message>
    <message>
        <source>Show Values</source>
        <translation>显示数值</translation>
    </message>
    <message>
        <source>Show in Storage</source>
        <translation>在存储视图中显示</translation>
    </message>
    <message>
        <source>Save as Picture</source>
        <translation>存为图片</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>%1 elements around %2, with NaN</source>
        <translation>%2 附近的 %1 个元素，含 NaN</translation>
    </message>
    <message>
        <source>%1 elements around %2, from %3 to %4</source>
        <translation>%2 附近的 %1 个元素，从 %3 到 %4</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>%1 equal to %2</source>
        <translation>%1 个等于 %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 个介于 %2 和 %3 之间</translation>
    </message>
    <message>
        <source>No finite values</source>
        <translation>没有有限值</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Most: %1</source>
        <translation>最多：%1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::JournalModel</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Sorts in the order of folding</source>
        <translation>按折叠顺序排序</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Nodes before and after the step</source>
        <translation>该步骤前后的节点数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The size of the values that the step made or dropped</source>
        <translation>该步骤生成或丢弃的值的大小</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Bytes that the step added to the model, less those that it freed</source>
        <translation>该步骤为模型增加的字节数减去释放的字节数</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>The largest difference from ONNX Runtime&apos;s value. Sorts by mark first.</source>
        <translation>与 ONNX Runtime 结果的最大差值。先按标记排序。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::JournalPage</name>
    <message>
        <source>Filter by name, operator or type</source>
        <translation>按名称、算子或类型筛选</translation>
    </message>
    <message>
        <source>Fold steps</source>
        <translation>折叠步骤</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>没有符合筛选条件的内容</translation>
    </message>
    <message>
        <source>Nothing from this pass</source>
        <translation>此 Pass 没有结果</translation>
    </message>
    <message>
        <source>Click its card again to see all passes.</source>
        <translation>再次点击其卡片可查看所有 Pass。</translation>
    </message>
    <message>
        <source>There was nothing to fold</source>
        <translation>没有可折叠的内容</translation>
    </message>
    <message>
        <source>Pinning sizes or changing the options may let more fold.</source>
        <translation>固定尺寸或更改选项后，或许能折叠更多内容。</translation>
    </message>
    <message>
        <source>Nothing was left alone</source>
        <translation>没有未处理的节点</translation>
    </message>
    <message>
        <source>Every node that could be folded was.</source>
        <translation>所有可折叠的节点均已折叠。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::MainWindow</name>
    <message>
        <source>Nothing was selected</source>
        <translation>未选中任何内容</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折叠后</translation>
    </message>
    <message>
        <source>Making the example</source>
        <translation>正在生成示例</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Its values cannot be shown or exported until you reload.</source>
        <translation>%1 已在磁盘上更改。重新加载之前无法显示或导出其数值。</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. Its values cannot be shown or exported.</source>
        <translation>%1 已被移动或删除。无法显示或导出其数值。</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>The example could not be made</source>
        <translation>未能生成示例</translation>
    </message>
    <message>
        <source>Fold Not Exported</source>
        <translation>折叠结果未导出</translation>
    </message>
    <message>
        <source>The folded model has not been exported.</source>
        <translation>折叠后的模型尚未导出。</translation>
    </message>
    <message>
        <source>The original file is unchanged. If you go on, the fold is lost.</source>
        <translation>原始文件未被更改。如果继续，折叠结果将丢失。</translation>
    </message>
    <message>
        <source>&amp;Discard Fold</source>
        <translation>放弃折叠结果(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Co&amp;mpare…</source>
        <translation>比较(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pin Sizes…</source>
        <translation>固定尺寸(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>折叠(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>验证(&amp;V)</translation>
    </message>
    <message>
        <source>Pin Sizes</source>
        <translation>固定尺寸</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open in &amp;New Window…</source>
        <translation>在新窗口中打开(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Close Model</source>
        <translation>关闭模型(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo Fold</source>
        <translation>撤销折叠(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo Fold</source>
        <translation>重做折叠(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>重置面板(&amp;R)</translation>
    </message>
    <message>
        <source>F&amp;old</source>
        <translation>折叠(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Switch Between Original and Folded</source>
        <translation>在原始与折叠后之间切换(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>显示日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About OnnxLens</source>
        <translation>关于 OnnxLens(&amp;A)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::MissingDataBanner</name>
    <message>
        <source>Choose the Folder That Holds the Data Files</source>
        <translation>选择数据文件所在的文件夹</translation>
    </message>
    <message>
        <source>Locate Data…</source>
        <translation>查找数据…</translation>
    </message>
    <message>
        <source>Some weights cannot be read: %1.</source>
        <translation>部分权重无法读取：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n data file(s) cannot be read. For one, %1.</source>
        <translation>
            <numerusform>%n 个数据文件无法读取。例如：%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::OriginList</name>
    <message>
        <source>Made from</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>&amp;Go to the Step That Made It</source>
        <translation>转到生成它的步骤(&amp;G)</translation>
    </message>
    <message>
        <source>Show in &amp;Storage</source>
        <translation>在存储视图中显示(&amp;S)</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Double-click to go to that step.</source>
        <translation>双击可转到该步骤。</translation>
    </message>
    <message>
        <source>Double-click to show it in Storage.</source>
        <translation>双击可在存储视图中显示。</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Stored in the original</source>
        <translation>存储在原始模型中</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::OutlineView</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::PassStrip</name>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折叠后</translation>
    </message>
    <message>
        <source>Run the pass %1</source>
        <translation>运行 Pass“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 个步骤</numerusform>
        </translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>nothing to do</source>
        <translation>无需处理</translation>
    </message>
    <message>
        <source>%1, %2 removed, %3</source>
        <translation>%1，移除 %2，%3</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::PinsDialog</name>
    <message>
        <source>Pin Sizes</source>
        <translation>固定尺寸</translation>
    </message>
    <message>
        <source>Every input of this model already has a fixed shape, so there is nothing to pin.</source>
        <translation>此模型的所有输入都已是固定形状，无需再固定。</translation>
    </message>
    <message>
        <source>A pinned size shows in the inferred shapes and lets more of the model fold. The folded model then accepts only that size.</source>
        <translation>固定的尺寸会体现在推断的形状中，并使模型有更多部分可以折叠。折叠后的模型将只接受该尺寸。</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>全部取消固定(&amp;U)</translation>
    </message>
    <message>
        <source>Named sizes</source>
        <translation>命名维度</translation>
    </message>
    <message>
        <source>any size</source>
        <translation>任意大小</translation>
    </message>
    <message>
        <source>Whole inputs, written like 1x3x640x640</source>
        <translation>整个输入的形状，写法如 1x3x640x640</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::PreviewPane</name>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>还有 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>将写入的文件</translation>
    </message>
    <message>
        <source>This replaces the open model: %1.</source>
        <translation>这将替换当前打开的模型：%1。</translation>
    </message>
    <message>
        <source>This replaces %1.</source>
        <translation>这将替换 %1。</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>Kept inline, where runtimes need them: %n tensor(s)</source>
        <translation>
            <numerusform>因运行时需要而保持内联：%n 个张量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more note(s)</source>
        <translation>
            <numerusform>及另外 %n 条说明</numerusform>
        </translation>
    </message>
    <message>
        <source>No longer used by this model, and left in place: %1</source>
        <translation>此模型不再使用、但保留在原处的文件：%1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ProblemFinder</name>
    <message>
        <source>Verifying checksums</source>
        <translation>正在验证校验和</translation>
    </message>
    <message>
        <source>Cannot check the model</source>
        <translation>无法检查模型</translation>
    </message>
    <message>
        <source>Cannot verify the checksums</source>
        <translation>无法验证校验和</translation>
    </message>
    <message>
        <source>Every data file that could be read has its stated checksum</source>
        <translation>所有可读取的数据文件均与声明的校验和一致</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ProblemListModel</name>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Advice: %1</source>
        <translation>建议：%1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ProblemsView</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problem tools</source>
        <translation>问题工具</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Show in Graph</source>
        <translation>在计算图中显示</translation>
    </message>
    <message>
        <source>Show in Storage</source>
        <translation>在存储视图中显示</translation>
    </message>
    <message>
        <source>Locate Data…</source>
        <translation>查找数据…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Verify Checksums</source>
        <translation>验证校验和</translation>
    </message>
    <message>
        <source>Read each data file for which the model states a checksum</source>
        <translation>读取模型声明了校验和的每个数据文件</translation>
    </message>
    <message>
        <source>Errors (%1)</source>
        <translation>错误（%1）</translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation>建议（%1）</translation>
    </message>
    <message>
        <source>Checking the model…</source>
        <translation>正在检查模型…</translation>
    </message>
    <message>
        <source>No model is open</source>
        <translation>未打开模型</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>没有错误</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>没有建议</translation>
    </message>
    <message>
        <source>The data files, tensors, graph, operators and shapes were checked.</source>
        <translation>已检查数据文件、张量、计算图、算子和形状。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::SliceBar</name>
    <message>
        <source>Whole</source>
        <translation>整体</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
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
        <translation>行对应的轴</translation>
    </message>
    <message>
        <source>Axis of the columns</source>
        <translation>列对应的轴</translation>
    </message>
    <message>
        <source>Pick axis</source>
        <translation>选择轴</translation>
    </message>
    <message>
        <source>axis %1 (%2)</source>
        <translation>轴 %1（%2）</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>轴 %1</translation>
    </message>
    <message>
        <source>Position along axis %1</source>
        <translation>轴 %1 上的位置</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 → %2 nodes</source>
        <translation>%1 → %2 个节点</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of shapes known</source>
        <translation>%1% 的形状已知</translation>
    </message>
    <message>
        <source>pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StepDetail</name>
    <message>
        <source>&amp;Veto</source>
        <translation>排除(&amp;V)</translation>
    </message>
    <message>
        <source>Show in &amp;Graph</source>
        <translation>在计算图中显示(&amp;G)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Keep this node as it is, and fold again (Del)</source>
        <translation>保持此节点不变并重新折叠（Del）</translation>
    </message>
    <message>
        <source>The value that went into the step, against the value that came out</source>
        <translation>对比该步骤的输入值与输出值</translation>
    </message>
    <message>
        <source>What ONNX Runtime computes from the original, against the folded value</source>
        <translation>对比 ONNX Runtime 根据原始模型算出的值与折叠值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Fold Anyway</source>
        <translation>仍然折叠</translation>
    </message>
    <message>
        <source>Lift the Veto</source>
        <translation>取消排除</translation>
    </message>
    <message>
        <source>Fold Quantized Weights</source>
        <translation>折叠量化权重</translation>
    </message>
    <message>
        <source>Freeze Initializers</source>
        <translation>冻结初始化器</translation>
    </message>
    <message>
        <source>Left as it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Computed by</source>
        <translation>计算节点</translation>
    </message>
    <message numerus="yes">
        <source>%n constant(s)</source>
        <translation>
            <numerusform>%n 个常量</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No output needs it.</source>
        <translation>没有输出需要它。</translation>
    </message>
    <message>
        <source>What used it now reads an equal value that was already there.</source>
        <translation>原先使用它的节点现在读取一个已有的相等值。</translation>
    </message>
    <message>
        <source>This step computed no value, so there is none to check. Verify tests the whole model.</source>
        <translation>此步骤未计算任何值，因此无需检查。“验证”可测试整个模型。</translation>
    </message>
    <message>
        <source>Waiting for the check against ONNX Runtime.</source>
        <translation>正在等待对照 ONNX Runtime 的检查。</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>未检查。</translation>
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
        <translation>折叠后</translation>
    </message>
    <message>
        <source>No values</source>
        <translation>没有数值</translation>
    </message>
    <message>
        <source>This step changed only the graph.</source>
        <translation>此步骤只更改了图结构。</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>检查：%1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StorageForm</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Single file</source>
        <translation>单个文件</translation>
    </message>
    <message>
        <source>Memory-mappable</source>
        <translation>可内存映射</translation>
    </message>
    <message>
        <source>Transformers.js</source>
        <translation>Transformers.js</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>External from</source>
        <translation>外部存储阈值</translation>
    </message>
    <message>
        <source>Tensors of at least this size go into data files</source>
        <translation>不小于此大小的张量会存入数据文件</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Large tensors start on a multiple of this</source>
        <translation>大张量的起始位置是此值的整数倍</translation>
    </message>
    <message>
        <source>Align above</source>
        <translation>对齐阈值</translation>
    </message>
    <message>
        <source>Smaller tensors start on a multiple of 64 bytes</source>
        <translation>较小张量的起始位置是 64 字节的整数倍</translation>
    </message>
    <message>
        <source>Shard size</source>
        <translation>分片大小</translation>
    </message>
    <message>
        <source>The most that one data file may hold</source>
        <translation>单个数据文件的最大容量</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Inline if the model is inline and fits, otherwise external as it is now</source>
        <translation>若模型为内联且容纳得下则保持内联，否则按现状存为外部数据</translation>
    </message>
    <message>
        <source>Every tensor inside the model file, which must stay under 2 GiB</source>
        <translation>所有张量都存入模型文件，文件须小于 2 GiB</translation>
    </message>
    <message>
        <source>One data file, aligned so that every system can map the weights</source>
        <translation>单个数据文件，对齐后任何系统都能映射权重</translation>
    </message>
    <message>
        <source>Shards of at most 2 GB, named as Transformers.js expects</source>
        <translation>每个分片最多 2 GB，按 Transformers.js 的要求命名</translation>
    </message>
    <message>
        <source>Tensors go</source>
        <translation>张量存放方式</translation>
    </message>
    <message>
        <source>As in the source</source>
        <translation>与源模型相同</translation>
    </message>
    <message>
        <source>Inline</source>
        <translation>内联</translation>
    </message>
    <message>
        <source>In one data file</source>
        <translation>单个数据文件</translation>
    </message>
    <message>
        <source>In shards</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>In a file each</source>
        <translation>每个张量一个文件</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>数据文件</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StorageView</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Filter tensors</source>
        <translation>筛选张量</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>十进制</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Byte map tools</source>
        <translation>字节分布图工具</translation>
    </message>
    <message>
        <source>Byte map</source>
        <translation>字节分布图</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Totals tools</source>
        <translation>汇总工具</translation>
    </message>
    <message>
        <source>Size by</source>
        <translation>汇总依据</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Tensor table tools</source>
        <translation>张量表工具</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>存为 CSV…</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>Show &amp;Values</source>
        <translation>显示数值(&amp;V)</translation>
    </message>
    <message>
        <source>Show in &amp;Graph</source>
        <translation>在计算图中显示(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>按此列排序(&amp;S)</translation>
    </message>
    <message>
        <source>Cannot list the tensors</source>
        <translation>无法列出张量</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tensor(s) · %2</source>
        <translation>
            <numerusform>%1 / %n 个张量 · %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) · %1</source>
        <translation>
            <numerusform>%n 个张量 · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No tensor matches</source>
        <translation>没有匹配的张量</translation>
    </message>
    <message>
        <source>The filter looks at names, types, shapes, files and the nodes that use a tensor.</source>
        <translation>筛选会匹配名称、类型、形状、文件以及使用该张量的节点。</translation>
    </message>
    <message>
        <source>This model stores no tensors</source>
        <translation>此模型未存储任何张量</translation>
    </message>
    <message>
        <source>Weights and constants would be listed here.</source>
        <translation>权重和常量会列在这里。</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Cannot save the table</source>
        <translation>无法保存表格</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorPane</name>
    <message>
        <source>Value at the cursor</source>
        <translation>光标处的值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Empty tensor</source>
        <translation>空张量</translation>
    </message>
    <message>
        <source>One of its sizes is 0, so it has no elements.</source>
        <translation>它的某个维度为 0，因此没有元素。</translation>
    </message>
    <message>
        <source>The values cannot be read</source>
        <translation>无法读取数值</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorPanel</name>
    <message>
        <source>Dequantized</source>
        <translation>反量化</translation>
    </message>
    <message>
        <source>Show the real numbers that the weight stands for</source>
        <translation>显示该权重所代表的实数</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Show it beside the tensor that it was folded from</source>
        <translation>与折叠前的张量并排显示</translation>
    </message>
    <message>
        <source>Tensor of the node</source>
        <translation>节点的张量</translation>
    </message>
    <message>
        <source>Computing the value</source>
        <translation>正在计算数值</translation>
    </message>
    <message>
        <source>%1 (indices)</source>
        <translation>%1（索引）</translation>
    </message>
    <message>
        <source>This node reads no weights</source>
        <translation>此节点不读取权重</translation>
    </message>
    <message>
        <source>No tensor is selected</source>
        <translation>未选择张量</translation>
    </message>
    <message>
        <source>Select a weight, a constant or a node that has one to see its values.</source>
        <translation>选择权重、常量或带有它们的节点以查看数值。</translation>
    </message>
    <message>
        <source>sparse, %1 stored</source>
        <translation>稀疏，存储了 %1 个</translation>
    </message>
    <message>
        <source>computed from constants</source>
        <translation>由常量计算得出</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The value cannot be shown</source>
        <translation>无法显示该值</translation>
    </message>
    <message>
        <source>This value is not constant</source>
        <translation>此值不是常量</translation>
    </message>
    <message>
        <source>It exists only while the model runs.</source>
        <translation>它只在模型运行时存在。</translation>
    </message>
    <message>
        <source>dequantized from %1</source>
        <translation>由 %1 反量化</translation>
    </message>
    <message>
        <source>What the fold read, and what it made</source>
        <translation>折叠读取的值与生成的值</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorTableModel</name>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>The bytes are not one plain range of a file.</source>
        <translation>这些字节不是文件中一段连续的原始数据。</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorViewer</name>
    <message>
        <source>No tensor</source>
        <translation>没有张量</translation>
    </message>
    <message>
        <source>Tensor viewer</source>
        <translation>张量查看器</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy Index</source>
        <translation>复制索引</translation>
    </message>
    <message>
        <source>Go to Index</source>
        <translation>转到索引</translation>
    </message>
    <message>
        <source>Show Bits in Hexadecimal</source>
        <translation>以十六进制显示位</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation>上一处差异</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>下一处差异</translation>
    </message>
    <message>
        <source>Worst Difference</source>
        <translation>最大差异</translation>
    </message>
    <message>
        <source>Save as .npy…</source>
        <translation>存为 .npy…</translation>
    </message>
    <message>
        <source>Tensor tools</source>
        <translation>张量工具</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>转到索引</translation>
    </message>
    <message>
        <source>One index for each axis, such as 12, 7, or one flat index (G)</source>
        <translation>每个轴一个索引（如 12, 7），或一个扁平索引（G）</translation>
    </message>
    <message>
        <source>The shapes differ, so there is nothing to subtract</source>
        <translation>形状不同，无法相减</translation>
    </message>
    <message>
        <source>Text and numbers cannot be subtracted</source>
        <translation>文本和数字无法相减</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Within tolerance: %1</source>
        <translation>在容差内：%1</translation>
    </message>
    <message>
        <source>At most %1 values can be copied. Save the tensor instead.</source>
        <translation>最多可复制 %1 个值。请改为保存张量。</translation>
    </message>
    <message>
        <source>Save Tensor</source>
        <translation>保存张量</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1 as %2, since NumPy has no %3.</source>
        <translation>NumPy 没有 %3，已将 %1 存为 %2。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TotalsModel</name>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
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
            <numerusform>%n 个张量</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TotalsView</name>
    <message>
        <source>Totals</source>
        <translation>汇总</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ValueGrid</name>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::VerifyPage</name>
    <message>
        <source>Outputs and inputs</source>
        <translation>输出和输入</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Go to the Step</source>
        <translation>转到该步骤</translation>
    </message>
    <message>
        <source>Use a .npy File…</source>
        <translation>使用 .npy 文件…</translation>
    </message>
    <message>
        <source>Take the chosen input from a file of yours</source>
        <translation>从你的文件中读取所选输入</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generate values for the chosen input in place of its file, or other values if it has none</source>
        <translation>为所选输入生成数值以代替其文件；若没有文件则换一组数值</translation>
    </message>
    <message>
        <source>Running both models in ONNX Runtime…</source>
        <translation>正在 ONNX Runtime 中运行两个模型…</translation>
    </message>
    <message>
        <source>Runs the original and the folded model on the same inputs, and compares every output.</source>
        <translation>以相同的输入运行原始模型和折叠后的模型，并比较每个输出。</translation>
    </message>
    <message>
        <source>The step behind it: %1 (%2)</source>
        <translation>产生它的步骤：%1（%2）</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>暂无结果</translation>
    </message>
    <message>
        <source>Each output will show here as original, folded and difference.</source>
        <translation>每个输出的原始值、折叠后的值和差值将显示在这里。</translation>
    </message>
    <message>
        <source>No value was given for this input</source>
        <translation>未给出此输入的值</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折叠后</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>Values for %1</source>
        <translation>%1 的数值</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::VerifyRows</name>
    <message>
        <source>First value that diverges</source>
        <translation>第一个出现偏差的值</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>已生成</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::WelcomePage</name>
    <message>
        <source>Recent models</source>
        <translation>最近的模型</translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>See where every byte of a model lives, fold it, and check each folded value.</source>
        <translation>看清模型每个字节的位置，进行常量折叠，并检查每个折叠值。</translation>
    </message>
    <message>
        <source>Or drop an .onnx file on this window.</source>
        <translation>或将 .onnx 文件拖放到此窗口。</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Workspace</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Fold Review</source>
        <translation>折叠审查</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>大纲(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tensor</source>
        <translation>张量(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>详情(&amp;D)</translation>
    </message>
</context>
</TS>
