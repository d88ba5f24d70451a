<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- The translations are machine-translated. -->
  <mime-type type="application/x-onnx">
    <comment>ONNX model</comment>
    <comment xml:lang="de">ONNX-Modell</comment>
    <comment xml:lang="ja">ONNX モデル</comment>
    <comment xml:lang="zh_CN">ONNX 模型</comment>
    <icon name="onnxlens"/>
    <glob pattern="*.onnx"/>
  </mime-type>
  <mime-type type="text/x-onnx">
    <comment>ONNX model as text</comment>
    <comment xml:lang="de">ONNX-Modell als Text</comment>
    <comment xml:lang="ja">テキスト形式の ONNX モデル</comment>
    <comment xml:lang="zh_CN">文本格式的 ONNX 模型</comment>
    <sub-class-of type="text/plain"/>
    <icon name="onnxlens"/>
    <glob pattern="*.onnxtxt"/>
  </mime-type>
</mime-info>
