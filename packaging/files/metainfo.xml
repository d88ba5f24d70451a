<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.onnxlens.OnnxLens</id>
  <name>OnnxLens</name>
  <summary>Inspect, fold, check and export ONNX models</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The OnnxLens authors</developer_name>
  <description>
    <p>
      OnnxLens shows an ONNX model's graph, its inferred shapes and where every byte of its weights is stored. It folds
      what is constant, lets you check each folded value, and exports the result with its tensors inline, external,
      aligned or in shards.
    </p>
    <p>The command line, onnxlens-cli, does the same jobs in scripts and needs no display.</p>
  </description>
  <launchable type="desktop-id">onnxlens.desktop</launchable>
  <provides>
    <binary>onnxlens</binary>
    <binary>onnxlens-cli</binary>
    <mediatype>application/x-onnx</mediatype>
    <mediatype>text/x-onnx</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
