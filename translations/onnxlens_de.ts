<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ByteLane</name>
    <message numerus="yes">
        <source>%n data file(s)</source>
        <translation>
            <numerusform>%n Datendatei</numerusform>
            <numerusform>%n Datendateien</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message numerus="yes">
        <source>%n cannot be read</source>
        <translation>
            <numerusform>%n nicht lesbar</numerusform>
            <numerusform>%n nicht lesbar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in view</source>
        <translation>%1 sichtbar</translation>
    </message>
</context>
<context>
    <name>DetailsWriter</name>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>%n weiterer Eintrag…</numerusform>
            <numerusform>%n weitere…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, optional</source>
        <translation>%1, optional</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Dokumentation</translation>
    </message>
    <message>
        <source>since opset %1</source>
        <translation>seit Opset %1</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
</context>
<context>
    <name>FoldNames</name>
    <message>
        <source>Identical</source>
        <translation>Identisch</translation>
    </message>
    <message>
        <source>Within tolerance</source>
        <translation>In der Toleranz</translation>
    </message>
    <message>
        <source>Not checkable</source>
        <translation>Nicht prüfbar</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Abweichend</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>Affin</translation>
    </message>
    <message>
        <source>No-ops</source>
        <translation>No-Ops</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Ungenutzt</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Walk along the edges</source>
        <translation>Den Kanten folgen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Ctrl+arrow keys</source>
        <translation>Strg+Pfeiltasten</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>Zum Anfang oder Ende gehen</translation>
    </message>
    <message>
        <source>Open a group, a subgraph or a weight</source>
        <translation>Gruppe, Teilgraph oder Gewicht öffnen</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Step through the byte map</source>
        <translation>Durch die Byte-Karte gehen</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, select</source>
        <translation>Cursor bewegen; mit Umschalt auswählen</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, show all</source>
        <translation>Vergrößern, verkleinern, alles zeigen</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>Im Graphen</translation>
    </message>
    <message>
        <source>In the storage view</source>
        <translation>In der Speicheransicht</translation>
    </message>
    <message>
        <source>In the fold review</source>
        <translation>In der Folding-Prüfung</translation>
    </message>
    <message>
        <source>In a tensor</source>
        <translation>In einem Tensor</translation>
    </message>
    <message>
        <source>In a comparison</source>
        <translation>Im Vergleich</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>About OnnxLens</source>
        <translation>Über OnnxLens</translation>
    </message>
    <message>
        <source>Inspects, folds, checks and exports ONNX models. It makes no network connection.

Under the MIT licence. Built on ONNX, ONNX Runtime and Qt %1.</source>
        <translation>Untersucht, faltet, prüft und exportiert ONNX-Modelle. Baut keine Netzwerkverbindung auf.

Unter der MIT-Lizenz. Basiert auf ONNX, ONNX Runtime und Qt %1.</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Graph and metadata</source>
        <translation>Graph und Metadaten</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Pre-packed</source>
        <translation>Vorgepackt</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>Überlappend</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Füllbytes</translation>
    </message>
    <message>
        <source>Unreferenced</source>
        <translation>Unreferenziert</translation>
    </message>
    <message>
        <source>Folded away</source>
        <translation>Weggefaltet</translation>
    </message>
    <message>
        <source>Past the end</source>
        <translation>Hinter dem Ende</translation>
    </message>
    <message>
        <source>Empty in both</source>
        <translation>In beiden leer</translation>
    </message>
    <message>
        <source>All NaN in both</source>
        <translation>In beiden nur NaN</translation>
    </message>
    <message>
        <source>The two hold different numbers of parts</source>
        <translation>Die beiden enthalten unterschiedlich viele Teile</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other(s)</source>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) changed: %1.</source>
        <translation>
            <numerusform>%n Knoten geändert: %1.</numerusform>
            <numerusform>%n Knoten geändert: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) added: %1.</source>
        <translation>
            <numerusform>%n Knoten hinzugefügt: %1.</numerusform>
            <numerusform>%n Knoten hinzugefügt: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) removed: %1.</source>
        <translation>
            <numerusform>%n Knoten entfernt: %1.</numerusform>
            <numerusform>%n Knoten entfernt: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) folded into constants: %1.</source>
        <translation>
            <numerusform>%n Knoten zu Konstanten gefaltet: %1.</numerusform>
            <numerusform>%n Knoten zu Konstanten gefaltet: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n duplicate node(s) merged: %1.</source>
        <translation>
            <numerusform>%n doppelter Knoten zusammengeführt: %1.</numerusform>
            <numerusform>%n doppelte Knoten zusammengeführt: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) unchanged.</source>
        <translation>
            <numerusform>%n Knoten unverändert.</numerusform>
            <numerusform>%n Knoten unverändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) unchanged, %1 of them renamed.</source>
        <translation>
            <numerusform>%n Knoten unverändert, davon %1 umbenannt.</numerusform>
            <numerusform>%n Knoten unverändert, davon %1 umbenannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count and a verdict</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n folded value(s) recomputed: %1.</source>
        <translation>
            <numerusform>%n gefalteter Wert nachgerechnet: %1.</numerusform>
            <numerusform>%n gefaltete Werte nachgerechnet: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stored tensor(s) compared: %1.</source>
        <translation>
            <numerusform>%n gespeicherter Tensor verglichen: %1.</numerusform>
            <numerusform>%n gespeicherte Tensoren verglichen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) went from %1 to %2.</source>
        <translation>
            <numerusform>%n Tensor wechselte von %1 zu %2.</numerusform>
            <numerusform>%n Tensoren wechselten von %1 zu %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The graph changed around %n differing tensor(s), which may therefore be right; verifying the models tells.</source>
        <translation>
            <numerusform>Der Graph hat sich um %n abweichenden Tensor herum geändert, der daher richtig sein kann; das Verifizieren der Modelle klärt es.</numerusform>
            <numerusform>Der Graph hat sich um %n abweichende Tensoren herum geändert, die daher richtig sein können; das Verifizieren der Modelle klärt es.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) only in the first model.</source>
        <translation>
            <numerusform>%n Tensor nur im ersten Modell.</numerusform>
            <numerusform>%n Tensoren nur im ersten Modell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) only in the second model.</source>
        <translation>
            <numerusform>%n Tensor nur im zweiten Modell.</numerusform>
            <numerusform>%n Tensoren nur im zweiten Modell.</numerusform>
        </translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>nicht verglichen</translation>
    </message>
    <message>
        <source>quantized</source>
        <translation>quantisiert</translation>
    </message>
    <message>
        <source>repurposed</source>
        <translation>umgewidmet</translation>
    </message>
    <message>
        <source>different</source>
        <translation>abweichend</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>identisch</translation>
    </message>
    <message>
        <source>within tolerance</source>
        <translation>in der Toleranz</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>The models have the same nodes and the same values.</source>
        <translation>Die Modelle haben dieselben Knoten und dieselben Werte.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to inputs, outputs or versions.</source>
        <translation>
            <numerusform>%n Änderung an Eingaben, Ausgaben oder Versionen.</numerusform>
            <numerusform>%n Änderungen an Eingaben, Ausgaben oder Versionen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1: unset → %2</source>
        <translation>%1: nicht gesetzt → %2</translation>
    </message>
    <message>
        <source>%1: %2 → unset</source>
        <translation>%1: %2 → nicht gesetzt</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Opset %1</source>
        <translation>Opset %1</translation>
    </message>
    <message>
        <source>Default of %1</source>
        <translation>Standardwert von %1</translation>
    </message>
    <message>
        <source>Weights that a caller can override</source>
        <translation>Vom Aufrufer überschreibbare Gewichte</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR-Version</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Erzeuger</translation>
    </message>
    <message>
        <source>Metadata %1</source>
        <translation>Metadaten %1</translation>
    </message>
    <message>
        <source>Compared after dequantizing from %1</source>
        <translation>Verglichen nach Dequantisierung aus %1</translation>
    </message>
    <message>
        <source>Compared with the BatchNormalization %1 folded in</source>
        <translation>Verglichen mit eingerechneter BatchNormalization %1</translation>
    </message>
    <message>
        <source>Only the name is the same: it was read by %1, and is now read by %2</source>
        <translation>Nur der Name ist gleich: früher von %1 gelesen, jetzt von %2</translation>
    </message>
    <message>
        <source>Comparing tensors</source>
        <translation>Tensoren werden verglichen</translation>
    </message>
    <message>
        <source>Comparing the values before the outputs</source>
        <translation>Werte vor den Ausgaben werden verglichen</translation>
    </message>
    <message>
        <source>The tensor %1 cannot be read: %2</source>
        <translation>Der Tensor %1 ist nicht lesbar: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) cannot be read: %1</source>
        <translation>
            <numerusform>%n Tensor ist nicht lesbar: %1</numerusform>
            <numerusform>%n Tensoren sind nicht lesbar: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Put the file in the model&apos;s folder, or point to the folder that holds it.</source>
        <translation>Legen Sie die Datei in den Ordner des Modells oder geben Sie ihren Ordner an.</translation>
    </message>
    <message numerus="yes">
        <source>The data file %1 is too short for %n tensor(s): it has %2 bytes, and needs %3</source>
        <translation>
            <numerusform>Die Datendatei %1 ist für %n Tensor zu kurz: Sie hat %2 Bytes und braucht %3</numerusform>
            <numerusform>Die Datendatei %1 ist für %n Tensoren zu kurz: Sie hat %2 Bytes und braucht %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Its download or copy may have been cut short, or it belongs to another model.</source>
        <translation>Vielleicht wurde der Download oder das Kopieren abgebrochen, oder sie gehört zu einem anderen Modell.</translation>
    </message>
    <message>
        <source>The tensor %1 overlaps its pre-packed weights in %3, by %4 from byte %5</source>
        <translation>Der Tensor %1 überlappt in %3 seine vorgepackten Gewichte, um %4 ab Byte %5</translation>
    </message>
    <message>
        <source>The data of %1 and %2 overlaps in %3, by %4 from byte %5</source>
        <translation>Die Daten von %1 und %2 überlappen sich in %3, um %4 ab Byte %5</translation>
    </message>
    <message>
        <source>One of the two probably has a wrong offset, and so wrong values.</source>
        <translation>Einer der beiden hat wahrscheinlich einen falschen Offset und damit falsche Werte.</translation>
    </message>
    <message>
        <source>%1 of the %2 in %3 is dead space that no tensor of this model uses</source>
        <translation>%1 der %2 in %3 nutzt kein Tensor dieses Modells</translation>
    </message>
    <message>
        <source>An export leaves it out.</source>
        <translation>Ein Export lässt diesen Platz weg.</translation>
    </message>
    <message numerus="yes">
        <source>%n large tensor(s) in %2 (%1) cannot be memory-mapped, being off a 4 KiB boundary</source>
        <translation>
            <numerusform>%n großer Tensor in %2 (%1) liegt nicht auf einer 4-KiB-Grenze und erlaubt kein Memory-Mapping</numerusform>
            <numerusform>%n große Tensoren in %2 (%1) liegen nicht auf einer 4-KiB-Grenze und erlauben kein Memory-Mapping</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n large tensor(s) (%1) cannot be memory-mapped, being inline</source>
        <translation>
            <numerusform>%n großer Tensor (%1) liegt inline und erlaubt kein Memory-Mapping</numerusform>
            <numerusform>%n große Tensoren (%1) liegen inline und erlauben kein Memory-Mapping</numerusform>
        </translation>
    </message>
    <message>
        <source>Export with aligned external data, which a runtime can map and need not copy.</source>
        <translation>Exportieren Sie mit ausgerichteten externen Daten, die eine Runtime einblenden kann, statt sie zu kopieren.</translation>
    </message>
    <message>
        <source>SHA-1 is not available</source>
        <translation>SHA-1 ist nicht verfügbar</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>The data file %1 has the checksum %2, but the tensor %3 states %4</source>
        <translation>Die Datendatei %1 hat die Prüfsumme %2, aber der Tensor %3 nennt %4</translation>
    </message>
    <message>
        <source>The file is damaged, or belongs to another version of the model.</source>
        <translation>Die Datei ist beschädigt oder gehört zu einer anderen Version des Modells.</translation>
    </message>
    <message>
        <source>An export puts this right.</source>
        <translation>Ein Export behebt das.</translation>
    </message>
    <message>
        <source>ONNX Runtime refuses the model because %1 is external, and shape inference reads it</source>
        <translation>ONNX Runtime lehnt das Modell ab, weil %1 extern liegt und die Forminferenz es liest</translation>
    </message>
    <message numerus="yes">
        <source>Not every runtime loads %n external tensor(s), starting with %1 (%2)</source>
        <translation>
            <numerusform>Nicht jede Runtime lädt %n externen Tensor: %1 (%2)</numerusform>
            <numerusform>Nicht jede Runtime lädt %n externe Tensoren, beginnend mit %1 (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ONNX Runtime refuses the external-data key %2 on %n tensor(s), starting with %1</source>
        <translation>
            <numerusform>ONNX Runtime lehnt den External-Data-Schlüssel %2 bei %n Tensor ab: %1</numerusform>
            <numerusform>ONNX Runtime lehnt den External-Data-Schlüssel %2 bei %n Tensoren ab, beginnend mit %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The onnx package misreads %n tensor(s) with no stated length, starting with %1</source>
        <translation>
            <numerusform>Das Paket onnx liest %n Tensor ohne Längenangabe falsch: %1</numerusform>
            <numerusform>Das Paket onnx liest %n Tensoren ohne Längenangabe falsch, beginnend mit %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The location %1 has a backslash, which only Windows takes for a separator</source>
        <translation>Der Speicherort %1 enthält einen Backslash, den nur Windows als Trennzeichen versteht</translation>
    </message>
    <message>
        <source>The location %1 has two dots in a row, which the onnx package refuses</source>
        <translation>Der Speicherort %1 enthält zwei Punkte in Folge, was das Paket onnx ablehnt</translation>
    </message>
    <message>
        <source>The data file %1 is a link, which ONNX Runtime follows but the onnx package refuses</source>
        <translation>Die Datendatei %1 ist ein Link, dem ONNX Runtime folgt, den das Paket onnx aber ablehnt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The %1 %2 beside it is gone, and may have been worked into it</source>
        <translation>Der Nachbarknoten %1 %2 fehlt und wurde vielleicht eingerechnet</translation>
    </message>
    <message>
        <source>The %1 %2 beside it is new, and may have been taken out of it</source>
        <translation>Der Nachbarknoten %1 %2 ist neu und wurde vielleicht herausgelöst</translation>
    </message>
    <message>
        <source>operator: %1 → %2</source>
        <translation>Operator: %1 → %2</translation>
    </message>
    <message>
        <source>The node that reads it changed too (%1)</source>
        <translation>Auch der lesende Knoten hat sich geändert (%1)</translation>
    </message>
    <message>
        <source>BatchNormalization folded into the weights</source>
        <translation>BatchNormalization in die Gewichte eingerechnet</translation>
    </message>
    <message>
        <source>input %1: %2 → %3</source>
        <translation>Eingabe %1: %2 → %3</translation>
    </message>
    <message>
        <source>outputs: %1 → %2</source>
        <translation>Ausgaben: %1 → %2</translation>
    </message>
    <message>
        <source>source of %1: %2 → %3</source>
        <translation>Quelle von %1: %2 → %3</translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>Quelle von %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>wie %1</translation>
    </message>
    <message>
        <source>Matching nodes</source>
        <translation>Knoten werden zugeordnet</translation>
    </message>
    <message>
        <source>Computing folded values</source>
        <translation>Gefaltete Werte werden berechnet</translation>
    </message>
    <message>
        <source>The sparse tensor lacks its values or its indices</source>
        <translation>Dem Sparse-Tensor fehlen die Werte oder die Indizes</translation>
    </message>
    <message>
        <source>%1 does not follow from constants alone</source>
        <translation>%1 folgt nicht allein aus Konstanten</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>Datendatei</translation>
    </message>
    <message>
        <source>Short file</source>
        <translation>Zu kurze Datei</translation>
    </message>
    <message>
        <source>Tensor data</source>
        <translation>Tensordaten</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>Prüfsumme</translation>
    </message>
    <message>
        <source>Pre-packed weights</source>
        <translation>Vorgepackte Gewichte</translation>
    </message>
    <message>
        <source>Loading elsewhere</source>
        <translation>Laden anderswo</translation>
    </message>
    <message>
        <source>Dead space</source>
        <translation>Ungenutzter Platz</translation>
    </message>
    <message>
        <source>Memory mapping</source>
        <translation>Memory-Mapping</translation>
    </message>
    <message>
        <source>Unused tensors</source>
        <translation>Ungenutzte Tensoren</translation>
    </message>
    <message>
        <source>Shape conflict</source>
        <translation>Formkonflikt</translation>
    </message>
    <message>
        <source>Dangling name</source>
        <translation>Undefinierter Name</translation>
    </message>
    <message>
        <source>Duplicate name</source>
        <translation>Doppelter Name</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>Node order</source>
        <translation>Knotenreihenfolge</translation>
    </message>
    <message>
        <source>Declaration</source>
        <translation>Deklaration</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Model header</source>
        <translation>Modellkopf</translation>
    </message>
    <message>
        <source>Exporting with inferred shapes, or folding, corrects the declaration.</source>
        <translation>Ein Export mit abgeleiteten Formen oder das Falten korrigiert die Deklaration.</translation>
    </message>
    <message>
        <source>The input %1 is not a tensor</source>
        <translation>Die Eingabe %1 ist kein Tensor</translation>
    </message>
    <message>
        <source>The input %1 takes %2, not %3</source>
        <translation>Die Eingabe %1 erwartet %2, nicht %3</translation>
    </message>
    <message>
        <source>The input %1 has rank %2, not %3</source>
        <translation>Die Eingabe %1 hat Rang %2, nicht %3</translation>
    </message>
    <message>
        <source>Axis %1 of the input %2 is fixed at %3, so it cannot be %4</source>
        <translation>Achse %1 der Eingabe %2 ist fest %3 und kann nicht %4 sein</translation>
    </message>
    <message>
        <source>The model has no input named %1</source>
        <translation>Das Modell hat keine Eingabe namens %1</translation>
    </message>
    <message>
        <source>Values for the input %1 cannot be made up, given its type</source>
        <translation>Für den Typ der Eingabe %1 lassen sich keine Werte erzeugen</translation>
    </message>
    <message>
        <source>The input %1 (%2) is too large to make up</source>
        <translation>Die Eingabe %1 (%2) ist zu groß, um sie zu erzeugen</translation>
    </message>
    <message>
        <source>The step does not record all that it would take to run it</source>
        <translation>Der Schritt hält nicht alles fest, was zu seiner Ausführung nötig wäre</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>Initializer</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Sparse values</source>
        <translation>Sparse-Werte</translation>
    </message>
    <message>
        <source>Sparse indices</source>
        <translation>Sparse-Indizes</translation>
    </message>
    <message>
        <source>Inline</source>
        <translation>Inline</translation>
    </message>
    <message>
        <source>External</source>
        <translation>Extern</translation>
    </message>
    <message>
        <source>Computed</source>
        <translation>Berechnet</translation>
    </message>
    <message>
        <source>The tensor %1 has a malformed entry for pre-packed weights</source>
        <translation>Der Tensor %1 hat einen fehlerhaften Eintrag für vorgepackte Gewichte</translation>
    </message>
    <message>
        <source>An export drops it.</source>
        <translation>Ein Export verwirft ihn.</translation>
    </message>
    <message>
        <source>The pre-packed weights of %1 lie past the end of its data file</source>
        <translation>Die vorgepackten Gewichte von %1 liegen hinter dem Ende der Datendatei</translation>
    </message>
    <message>
        <source>An export drops them.</source>
        <translation>Ein Export verwirft sie.</translation>
    </message>
    <message>
        <source>The pre-packed weights of %1 are not aligned, which can crash ONNX Runtime</source>
        <translation>Die vorgepackten Gewichte von %1 sind nicht ausgerichtet, was ONNX Runtime abstürzen lassen kann</translation>
    </message>
    <message>
        <source>An export aligns them.</source>
        <translation>Ein Export richtet sie aus.</translation>
    </message>
    <message>
        <source>The sparse tensor %1 has no list of values</source>
        <translation>Der Sparse-Tensor %1 hat keine Werteliste</translation>
    </message>
    <message>
        <source>The sparse tensor %1 has an impossible shape</source>
        <translation>Der Sparse-Tensor %1 hat eine unmögliche Form</translation>
    </message>
    <message>
        <source>The sparse tensor %1 has no indices</source>
        <translation>Der Sparse-Tensor %1 hat keine Indizes</translation>
    </message>
    <message>
        <source>The indices of the sparse tensor %1 are not one int64 position for each value</source>
        <translation>Die Indizes des Sparse-Tensors %1 sind nicht eine int64-Position je Wert</translation>
    </message>
    <message>
        <source>The indices of the sparse tensor %1 are out of range or out of order</source>
        <translation>Die Indizes des Sparse-Tensors %1 sind außerhalb des Bereichs oder unsortiert</translation>
    </message>
    <message numerus="yes">
        <source>No node uses %n initializer(s) of %1 in all, starting with %2</source>
        <translation>
            <numerusform>Kein Knoten nutzt %n Initializer mit %1: %2</numerusform>
            <numerusform>Kein Knoten nutzt %n Initializer mit insgesamt %1, beginnend mit %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Folding removes unused initializers.</source>
        <translation>Das Falten entfernt ungenutzte Initializer.</translation>
    </message>
    <message>
        <source>The tensor %1 states a length of %2 in %3, but %4 of shape %5 takes %6 bytes</source>
        <translation>Der Tensor %1 nennt eine Länge von %2 in %3, aber %4 der Form %5 belegt %6 Bytes</translation>
    </message>
    <message>
        <source>The tensor %1 has the element type %2, which OnnxLens does not know</source>
        <translation>Der Tensor %1 hat den Elementtyp %2, den OnnxLens nicht kennt</translation>
    </message>
    <message>
        <source>It lies in a subgraph or function, whose inputs are not known.</source>
        <translation>Er liegt in einem Subgraphen oder einer Funktion mit unbekannten Eingaben.</translation>
    </message>
    <message>
        <source>Checking folded values</source>
        <translation>Gefaltete Werte werden geprüft</translation>
    </message>
    <message>
        <source>There is nothing to compare it with. %1.</source>
        <translation>Es gibt nichts zum Vergleichen. %1.</translation>
    </message>
    <message>
        <source>Compared with what ONNX Runtime computes from the original&apos;s weights.</source>
        <translation>Verglichen mit dem, was ONNX Runtime aus den Gewichten des Originals berechnet.</translation>
    </message>
    <message>
        <source>ONNX Runtime gives another value, but its %1 is known to be wrong for some operands. The folded value follows the ONNX specification.</source>
        <translation>ONNX Runtime liefert einen anderen Wert, aber ihr %1 ist für manche Operanden bekanntermaßen falsch. Der gefaltete Wert folgt der ONNX-Spezifikation.</translation>
    </message>
    <message>
        <source>The layer does not run by itself. %1.</source>
        <translation>Die Schicht läuft nicht für sich allein. %1.</translation>
    </message>
    <message>
        <source>Compared what the layer computes from noise in ONNX Runtime, before and after this step.</source>
        <translation>Verglichen wurde, was die Schicht in ONNX Runtime vor und nach diesem Schritt aus Rauschen berechnet.</translation>
    </message>
    <message>
        <source>Compared with what ONNX Runtime computes from this step&apos;s inputs.</source>
        <translation>Verglichen mit dem, was ONNX Runtime aus den Eingaben dieses Schritts berechnet.</translation>
    </message>
    <message>
        <source>The original does not get that far on generated inputs. %1.</source>
        <translation>Das Original kommt mit erzeugten Eingaben nicht so weit. %1.</translation>
    </message>
    <message>
        <source>Compared with the value that the original has in ONNX Runtime on generated inputs.</source>
        <translation>Verglichen mit dem Wert, den das Original in ONNX Runtime bei erzeugten Eingaben hat.</translation>
    </message>
    <message>
        <source>The new target fails on generated inputs. %1.</source>
        <translation>Die neue Zielform scheitert bei erzeugten Eingaben. %1.</translation>
    </message>
    <message>
        <source>Compared the shape that the new target gives with the original&apos;s in ONNX Runtime on generated inputs.</source>
        <translation>Die Form aus dem neuen Ziel wurde in ONNX Runtime bei erzeugten Eingaben mit der des Originals verglichen.</translation>
    </message>
    <message>
        <source>The original cannot be run. %1.</source>
        <translation>Das Original lässt sich nicht ausführen. %1.</translation>
    </message>
    <message>
        <source>The second model has no such output</source>
        <translation>Das zweite Modell hat diese Ausgabe nicht</translation>
    </message>
    <message>
        <source>The first model has no outputs.</source>
        <translation>Das erste Modell hat keine Ausgaben.</translation>
    </message>
    <message>
        <source>The second model lacks the output %1.</source>
        <translation>Dem zweiten Modell fehlt die Ausgabe %1.</translation>
    </message>
    <message>
        <source>Running the first model</source>
        <translation>Das erste Modell läuft</translation>
    </message>
    <message>
        <source>Running the second model</source>
        <translation>Das zweite Modell läuft</translation>
    </message>
    <message>
        <source>Nothing was compared. %1.</source>
        <translation>Nichts wurde verglichen. %1.</translation>
    </message>
    <message>
        <source>The first model does not run. %1.</source>
        <translation>Das erste Modell läuft nicht. %1.</translation>
    </message>
    <message>
        <source>The second model does not run. %1.</source>
        <translation>Das zweite Modell läuft nicht. %1.</translation>
    </message>
    <message>
        <source>The models differ. The first value that diverges is %1: %2.</source>
        <translation>Die Modelle unterscheiden sich. Der erste abweichende Wert ist %1: %2.</translation>
    </message>
    <message>
        <source>Nothing was proved. %1</source>
        <translation>Nichts wurde nachgewiesen. %1</translation>
    </message>
    <message numerus="yes">
        <source>Only partly verified: %n value(s) could be compared, and none differs. %1</source>
        <translation>
            <numerusform>Nur teilweise verifiziert: %n Wert war vergleichbar und weicht nicht ab. %1</numerusform>
            <numerusform>Nur teilweise verifiziert: %n Werte waren vergleichbar, keiner weicht ab. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The output %1 is empty or all NaN on these inputs; real inputs may tell more.</source>
        <translation>Die Ausgabe %1 ist bei diesen Eingaben leer oder nur NaN; echte Eingaben sagen vielleicht mehr.</translation>
    </message>
    <message numerus="yes">
        <source>The models agree in %n output(s), on two sets of inputs.</source>
        <translation>
            <numerusform>Die Modelle stimmen bei zwei Eingabesätzen in %n Ausgabe überein.</numerusform>
            <numerusform>Die Modelle stimmen bei zwei Eingabesätzen in %n Ausgaben überein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The models agree in %n output(s).</source>
        <translation>
            <numerusform>Die Modelle stimmen in %n Ausgabe überein.</numerusform>
            <numerusform>Die Modelle stimmen in %n Ausgaben überein.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 A graph this large runs in stages, so loading it whole was not tried.</source>
        <translation>%1 Ein so großer Graph läuft in Etappen; ihn ganz zu laden, wurde daher nicht versucht.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>es ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file</source>
        <translation>es ist eine Pipe oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>the range lies beyond its end</source>
        <translation>der Bereich liegt hinter dem Dateiende</translation>
    </message>
    <message>
        <source>%1 was changed or deleted after it was opened</source>
        <translation>%1 wurde nach dem Öffnen geändert oder gelöscht</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1 already exists</source>
        <translation>%1 existiert bereits</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not a regular file</source>
        <translation>%1 kann nicht geschrieben werden: Es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number of bytes; write it like 4096, 64KiB or 2GB</source>
        <translation>„%1“ ist keine Bytezahl; schreiben Sie etwa 4096, 64KiB oder 2GB</translation>
    </message>
    <message>
        <source>The %1 before it is kept</source>
        <translation>Der %1-Knoten davor bleibt erhalten</translation>
    </message>
    <message>
        <source>The folded weights would leave the range of %1</source>
        <translation>Die gefalteten Gewichte würden den Bereich von %1 verlassen</translation>
    </message>
    <message>
        <source>Folded %1 into %2</source>
        <translation>%1 in %2 eingerechnet</translation>
    </message>
    <message>
        <source>Its branch has inputs, sparse initializers or another number of outputs</source>
        <translation>Sein Zweig hat Eingaben, Sparse-Initializer oder eine andere Zahl von Ausgaben</translation>
    </message>
    <message>
        <source>Replaced If by its %1</source>
        <translation>If durch seinen %1 ersetzt</translation>
    </message>
    <message>
        <source>It would widen a weight and add %1</source>
        <translation>Das würde den Typ eines Gewichts verbreitern und %1 hinzufügen</translation>
    </message>
    <message>
        <source>Runtimes need it to run the model quantized</source>
        <translation>Runtimes brauchen ihn, um das Modell quantisiert auszuführen</translation>
    </message>
    <message>
        <source>It depends on an attribute that its function&apos;s caller sets</source>
        <translation>Er hängt von einem Attribut ab, das der Aufrufer seiner Funktion setzt</translation>
    </message>
    <message>
        <source>ONNX Runtime gives the shape %1, where the operator&apos;s specification gives %2</source>
        <translation>ONNX Runtime liefert die Form %1, die Spezifikation des Operators dagegen %2</translation>
    </message>
    <message>
        <source>Computed %1</source>
        <translation>%1 berechnet</translation>
    </message>
    <message>
        <source>It gives other values on every run</source>
        <translation>Er liefert bei jedem Lauf andere Werte</translation>
    </message>
    <message numerus="yes">
        <source>Stored %n Constant node(s) as initializers</source>
        <translation>
            <numerusform>%n Constant-Knoten als Initializer gespeichert</numerusform>
            <numerusform>%n Constant-Knoten als Initializer gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed %1, which no output needs</source>
        <translation>%1 entfernt, da von keiner Ausgabe gebraucht</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n tensor(s) that no output needs</source>
        <translation>
            <numerusform>%n Tensor entfernt, den keine Ausgabe braucht</numerusform>
            <numerusform>%n Tensoren entfernt, die keine Ausgabe braucht</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the function %1, which nothing calls</source>
        <translation>Die nie aufgerufene Funktion %1 entfernt</translation>
    </message>
    <message>
        <source>Merged %1 into %2, which computes the same</source>
        <translation>%1 mit %2 zusammengeführt, das dasselbe berechnet</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n identical tensor(s) into %1</source>
        <translation>
            <numerusform>%n identischen Tensor mit %1 zusammengeführt</numerusform>
            <numerusform>%n identische Tensoren mit %1 zusammengeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Falten</translation>
    </message>
    <message>
        <source>Folding gave an invalid model, which is a fault in OnnxLens: %1</source>
        <translation>Das Falten ergab ein ungültiges Modell; das ist ein Fehler in OnnxLens: %1</translation>
    </message>
    <message>
        <source>The model cannot be folded: %1</source>
        <translation>Das Modell lässt sich nicht falten: %1</translation>
    </message>
    <message>
        <source>The model cannot be folded: it has training graphs, which change its weights</source>
        <translation>Das Modell lässt sich nicht falten: Es hat Trainingsgraphen, die seine Gewichte ändern</translation>
    </message>
    <message>
        <source>It was kept on request</source>
        <translation>Er wurde auf Wunsch behalten</translation>
    </message>
    <message>
        <source>%1 is also an input, so a caller can override it</source>
        <translation>%1 ist auch eine Eingabe und kann vom Aufrufer überschrieben werden</translation>
    </message>
    <message>
        <source>It would add %1, and with the folds like it %2, where the growth limit is %3</source>
        <translation>Das würde %1 hinzufügen, mit gleichartigen Schritten %2, bei einem Wachstumslimit von %3</translation>
    </message>
    <message>
        <source>It would add %1, and the growth limit leaves %2</source>
        <translation>Das würde %1 hinzufügen, das Wachstumslimit lässt noch %2</translation>
    </message>
    <message>
        <source>It would add more than the %1 that the growth limit leaves</source>
        <translation>Das würde mehr als die %1 hinzufügen, die das Wachstumslimit noch lässt</translation>
    </message>
    <message>
        <source>Its result is a sequence or an optional, which a model cannot store</source>
        <translation>Sein Ergebnis ist eine Sequenz oder ein Optional, was ein Modell nicht speichern kann</translation>
    </message>
    <message>
        <source>Its result overflows float16, where a runtime would carry on in float32</source>
        <translation>Sein Ergebnis läuft in float16 über, wo eine Runtime in float32 weiterrechnen würde</translation>
    </message>
    <message>
        <source>It feeds a node whose shapes conflict; were they all known, runtimes would refuse the model</source>
        <translation>Er speist einen Knoten mit widersprüchlichen Formen; wären alle bekannt, würden Runtimes das Modell ablehnen</translation>
    </message>
    <message>
        <source>Computes nodes whose inputs are all constant</source>
        <translation>Berechnet Knoten, deren Eingaben alle konstant sind</translation>
    </message>
    <message>
        <source>Replaces shape arithmetic by what inference knows</source>
        <translation>Ersetzt Formarithmetik durch das, was die Inferenz weiß</translation>
    </message>
    <message>
        <source>Inlines an If whose condition is known</source>
        <translation>Löst ein If mit bekannter Bedingung auf</translation>
    </message>
    <message>
        <source>Folds BatchNormalization, scales and biases into the Conv or Gemm before them</source>
        <translation>Rechnet BatchNormalization, Skalierung und Bias in das Conv oder Gemm davor ein</translation>
    </message>
    <message>
        <source>Removes nodes that change nothing, and merges chains of Reshape or Transpose</source>
        <translation>Entfernt wirkungslose Knoten und fasst Ketten von Reshape oder Transpose zusammen</translation>
    </message>
    <message>
        <source>Merges equal nodes and identical tensors</source>
        <translation>Führt gleiche Knoten und identische Tensoren zusammen</translation>
    </message>
    <message>
        <source>Removes what no output needs</source>
        <translation>Entfernt, was keine Ausgabe braucht</translation>
    </message>
    <message>
        <source>Merged %1 and %2</source>
        <translation>%1 und %2 zusammengeführt</translation>
    </message>
    <message>
        <source>It changes nothing, but it gives the output %1 its name</source>
        <translation>Er ändert nichts, gibt aber der Ausgabe %1 ihren Namen</translation>
    </message>
    <message>
        <source>Removed %1, which changes nothing</source>
        <translation>%1 entfernt, da wirkungslos</translation>
    </message>
    <message>
        <source>Replaced %1 by its value, which follows from shapes</source>
        <translation>%1 durch seinen Wert ersetzt, der aus Formen folgt</translation>
    </message>
    <message>
        <source>Replaced %1 by %2, which holds the same sizes</source>
        <translation>%1 durch %2 ersetzt, das dieselben Größen enthält</translation>
    </message>
    <message>
        <source>Made the target of %1 the constant %2</source>
        <translation>Zielform von %1 zur Konstante %2 gemacht</translation>
    </message>
    <message>
        <source>%1 was declared as %2, but is %3</source>
        <translation>%1 war als %2 deklariert, ist aber %3</translation>
    </message>
    <message>
        <source>The tensor %1 takes %2 and cannot be split, so its shard is larger than %3</source>
        <translation>Der Tensor %1 belegt %2 und ist nicht teilbar, daher ist sein Shard größer als %3</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; must be a file name or a path down from the model&apos;s folder, with no dot at its end or after another</source>
        <translation>Die Datendatei „%1“ muss ein Dateiname oder ein Pfad unterhalb des Modellordners sein, ohne Punkt am Ende oder zwei Punkte in Folge</translation>
    </message>
    <message>
        <source>The data file &quot;%1&quot; has characters that ONNX&apos;s tools do not take for a file name</source>
        <translation>Die Datendatei „%1“ enthält Zeichen, die ONNX-Werkzeuge in Dateinamen nicht annehmen</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder</source>
        <translation>%1 kann nicht geschrieben werden: Es ist ein Ordner</translation>
    </message>
    <message>
        <source>Cannot write %1: %2 is a link</source>
        <translation>%1 kann nicht geschrieben werden: %2 ist ein Link</translation>
    </message>
    <message>
        <source>Cannot replace %1, since %2 reads its weights from it. Choose another name.</source>
        <translation>%1 kann nicht ersetzt werden, da %2 seine Gewichte daraus liest. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot replace the model %1 with a data file</source>
        <translation>Das Modell %1 kann nicht durch eine Datendatei ersetzt werden</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist</source>
        <translation>%1 kann nicht geschrieben werden: Der Ordner %2 existiert nicht</translation>
    </message>
    <message>
        <source>Cannot replace %1, which is part of the model. Choose another name.</source>
        <translation>%1 gehört zum Modell und kann nicht ersetzt werden. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The export needs %1, but only %2 is free in %3</source>
        <translation>Der Export braucht %1, aber in %3 sind nur %2 frei</translation>
    </message>
    <message>
        <source>The graph alone is larger than the 2 GiB that an ONNX file can be</source>
        <translation>Schon der Graph ist größer als die 2 GiB, die eine ONNX-Datei haben darf</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2</source>
        <translation>Der Ordner %1 kann nicht angelegt werden: %2</translation>
    </message>
    <message>
        <source>The model and its data cannot both be named %1</source>
        <translation>Modell und Daten können nicht beide %1 heißen</translation>
    </message>
    <message numerus="yes">
        <source>Dropped the pre-packed weights of %n tensor(s) that went inline</source>
        <translation>
            <numerusform>Vorgepackte Gewichte von %n Tensor verworfen, der nun inline liegt</numerusform>
            <numerusform>Vorgepackte Gewichte von %n Tensoren verworfen, die nun inline liegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped the pre-packed weights of %n tensor(s) that folding changed or removed</source>
        <translation>
            <numerusform>Vorgepackte Gewichte von %n Tensor verworfen, den das Falten geändert oder entfernt hat</numerusform>
            <numerusform>Vorgepackte Gewichte von %n Tensoren verworfen, die das Falten geändert oder entfernt hat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped the damaged pre-packed weights of %n tensor(s)</source>
        <translation>
            <numerusform>Beschädigte vorgepackte Gewichte von %n Tensor verworfen</numerusform>
            <numerusform>Beschädigte vorgepackte Gewichte von %n Tensoren verworfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped the checksums of the old data files</source>
        <translation>Prüfsummen der alten Datendateien verworfen</translation>
    </message>
    <message>
        <source>Dropped the external-data key &quot;%1&quot;, which ONNX Runtime refuses</source>
        <translation>External-Data-Schlüssel „%1“ verworfen, den ONNX Runtime ablehnt</translation>
    </message>
    <message>
        <source>An all-inline model has no data file, so it takes no other storage option</source>
        <translation>Ein reines Inline-Modell hat keine Datendatei und nimmt daher keine weitere Speicheroption an</translation>
    </message>
    <message>
        <source>Choose either a file per tensor or shards of a given size, not both</source>
        <translation>Wählen Sie entweder eine Datei je Tensor oder Shards einer Größe, nicht beides</translation>
    </message>
    <message>
        <source>A shard must be allowed more than 0 bytes</source>
        <translation>Ein Shard muss mehr als 0 Bytes fassen dürfen</translation>
    </message>
    <message>
        <source>The alignment must be a power of two up to 1 GiB, such as 4096 or 64KiB, not %1</source>
        <translation>Die Ausrichtung muss eine Zweierpotenz bis 1 GiB sein, etwa 4096 oder 64KiB, nicht %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a file</source>
        <translation>„%1“ ist kein Dateiname</translation>
    </message>
    <message>
        <source>An export is a binary model, so %1 needs another ending</source>
        <translation>Ein Export ist ein binäres Modell, daher braucht %1 eine andere Endung</translation>
    </message>
    <message>
        <source>With every tensor inline the model would take %1, but protobuf cannot read a file of 2 GiB or more. Use external data.</source>
        <translation>Mit allen Tensoren inline wäre das Modell %1 groß, aber Protobuf liest keine Datei ab 2 GiB. Verwenden Sie externe Daten.</translation>
    </message>
    <message>
        <source>The model file would still take %1, but protobuf cannot read a file of 2 GiB or more. Lower the threshold.</source>
        <translation>Die Modelldatei wäre immer noch %1 groß, aber Protobuf liest keine Datei ab 2 GiB. Senken Sie den Schwellenwert.</translation>
    </message>
    <message>
        <source>%1. The new model %2 is whole, but may read its weights from %3: keep that folder, or export it again.</source>
        <translation>%1. Das neue Modell %2 ist vollständig, liest seine Gewichte aber vielleicht aus %3: Behalten Sie diesen Ordner oder exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>it is marked as external but names no data file</source>
        <translation>er ist als extern markiert, nennt aber keine Datendatei</translation>
    </message>
    <message>
        <source>its location %1 is not a file name</source>
        <translation>sein Speicherort %1 ist kein Dateiname</translation>
    </message>
    <message>
        <source>its location %1 is outside the model&apos;s folder</source>
        <translation>sein Speicherort %1 liegt außerhalb des Modellordners</translation>
    </message>
    <message>
        <source>the data file %1 is missing from %2</source>
        <translation>die Datendatei %1 fehlt in %2</translation>
    </message>
    <message>
        <source>the data file %1 cannot be opened: %2</source>
        <translation>die Datendatei %1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>its location %1 is a link that leads outside the model&apos;s folder</source>
        <translation>sein Speicherort %1 ist ein Link, der aus dem Modellordner hinausführt</translation>
    </message>
    <message>
        <source>the data file %1 is too short: its size is %2, but the data goes on to byte %3</source>
        <translation>die Datendatei %1 ist zu kurz: Ihre Größe ist %2, die Daten reichen aber bis Byte %3</translation>
    </message>
    <message>
        <source>its %1 &apos;%2&apos; is not a number of bytes</source>
        <translation>seine Angabe %1 „%2“ ist keine Bytezahl</translation>
    </message>
    <message>
        <source>strings cannot be stored externally</source>
        <translation>Zeichenketten lassen sich nicht extern speichern</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Waiting for the disk</source>
        <translation>Warten auf den Datenträger</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, not the model itself; fetch the model with &apos;git lfs pull&apos;</source>
        <translation>es ist ein Git-LFS-Zeiger, nicht das Modell selbst; holen Sie es mit „git lfs pull“</translation>
    </message>
    <message>
        <source>it is a web page, probably saved in place of the download</source>
        <translation>es ist eine Webseite, die wohl statt des Downloads gespeichert wurde</translation>
    </message>
    <message>
        <source>it is in ONNX Runtime&apos;s .ort format; open the .onnx file that it was made from</source>
        <translation>es liegt im .ort-Format von ONNX Runtime vor; öffnen Sie die .onnx-Datei, aus der es entstand</translation>
    </message>
    <message>
        <source>it is a TensorFlow Lite model, not an ONNX one</source>
        <translation>es ist ein TensorFlow-Lite-Modell, kein ONNX-Modell</translation>
    </message>
    <message>
        <source>it is a GGUF file, not an ONNX model</source>
        <translation>es ist eine GGUF-Datei, kein ONNX-Modell</translation>
    </message>
    <message>
        <source>it is a safetensors file, which holds weights but no graph</source>
        <translation>es ist eine safetensors-Datei, die Gewichte, aber keinen Graphen enthält</translation>
    </message>
    <message>
        <source>it is a zip archive; unpack it first</source>
        <translation>es ist ein ZIP-Archiv; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>it is a PyTorch or pickle file; export the model to ONNX first</source>
        <translation>es ist eine PyTorch- oder Pickle-Datei; exportieren Sie das Modell zuerst nach ONNX</translation>
    </message>
    <message>
        <source>it is compressed with gzip; unpack it first</source>
        <translation>es ist mit gzip komprimiert; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>it is a NumPy array, not an ONNX model</source>
        <translation>es ist ein NumPy-Array, kein ONNX-Modell</translation>
    </message>
    <message>
        <source>it is JSON text, not an ONNX model</source>
        <translation>es ist JSON-Text, kein ONNX-Modell</translation>
    </message>
    <message>
        <source>it looks like a model&apos;s data file; open the .onnx file beside it</source>
        <translation>es sieht wie die Datendatei eines Modells aus; öffnen Sie die .onnx-Datei daneben</translation>
    </message>
    <message>
        <source>it is not an ONNX model; if it is a model&apos;s data file, open the .onnx file beside it</source>
        <translation>es ist kein ONNX-Modell; falls es die Datendatei eines Modells ist, öffnen Sie die .onnx-Datei daneben</translation>
    </message>
    <message>
        <source>its elements are damaged</source>
        <translation>seine Elemente sind beschädigt</translation>
    </message>
    <message>
        <source>its elements do not fit its shape %1</source>
        <translation>seine Elemente passen nicht zu seiner Form %1</translation>
    </message>
    <message>
        <source>read by shape inference</source>
        <translation>von der Forminferenz gelesen</translation>
    </message>
    <message>
        <source>may be read while the model loads</source>
        <translation>wird eventuell beim Laden des Modells gelesen</translation>
    </message>
    <message>
        <source>held by an attribute</source>
        <translation>in einem Attribut enthalten</translation>
    </message>
    <message>
        <source>part of a sparse tensor</source>
        <translation>Teil eines Sparse-Tensors</translation>
    </message>
    <message>
        <source>made of strings</source>
        <translation>besteht aus Zeichenketten</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>it holds no graph, so it is truncated or not a model</source>
        <translation>es enthält keinen Graphen, ist also abgeschnitten oder kein Modell</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>es ist kein UTF-8-Text</translation>
    </message>
    <message>
        <source>its graphs are nested more than %1 deep</source>
        <translation>seine Graphen sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>it is not valid ONNX text (%1)</source>
        <translation>es ist kein gültiger ONNX-Text (%1)</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Modell wird gelesen</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>the file is truncated: its size is %1, but its content goes on to byte %2 at least</source>
        <translation>die Datei ist abgeschnitten: Ihre Größe ist %1, ihr Inhalt reicht aber mindestens bis Byte %2</translation>
    </message>
    <message>
        <source>the file is damaged near byte %1</source>
        <translation>die Datei ist nahe Byte %1 beschädigt</translation>
    </message>
    <message>
        <source>it has more than %1 nodes</source>
        <translation>es hat mehr als %1 Knoten</translation>
    </message>
    <message>
        <source>the file is larger than the 2 GiB that an ONNX model without its external data can be</source>
        <translation>die Datei ist größer als die 2 GiB, die ein ONNX-Modell ohne seine externen Daten haben darf</translation>
    </message>
    <message>
        <source>Cannot write in %1: another program keeps the folder locked</source>
        <translation>In %1 kann nicht geschrieben werden: Ein anderes Programm sperrt den Ordner</translation>
    </message>
    <message>
        <source>The %1 s that a model of this size may compute for are used up</source>
        <translation>Die %1 s, die ein Modell dieser Größe rechnen darf, sind aufgebraucht</translation>
    </message>
    <message>
        <source>The computed values would take more than the %1 that a model of this size may use</source>
        <translation>Die berechneten Werte würden mehr als die %1 belegen, die ein Modell dieser Größe nutzen darf</translation>
    </message>
    <message>
        <source>An integer is divided by zero</source>
        <translation>Eine Ganzzahl wird durch null geteilt</translation>
    </message>
    <message>
        <source>The result would be larger than %1</source>
        <translation>Das Ergebnis wäre größer als %1</translation>
    </message>
    <message>
        <source>%1 is not a constant</source>
        <translation>%1 ist keine Konstante</translation>
    </message>
    <message>
        <source>%1 is not a tensor</source>
        <translation>%1 ist kein Tensor</translation>
    </message>
    <message>
        <source>A sequence holds tensors of one type only</source>
        <translation>Eine Sequenz enthält nur Tensoren eines Typs</translation>
    </message>
    <message>
        <source>Index %1 is out of range for a size of %2</source>
        <translation>Index %1 liegt bei einer Größe von %2 außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>The optional is empty</source>
        <translation>Das Optional ist leer</translation>
    </message>
    <message>
        <source>The subgraph of this %1 does not fit its inputs and outputs</source>
        <translation>Der Subgraph dieses %1 passt nicht zu dessen Ein- und Ausgaben</translation>
    </message>
    <message>
        <source>This %1 needs a single %2</source>
        <translation>Dieses %1 braucht einen einzelnen %2-Wert</translation>
    </message>
    <message>
        <source>It runs no rounds, so the shape of its result is unknown</source>
        <translation>Er führt keine Iteration aus, daher ist die Form seines Ergebnisses unbekannt</translation>
    </message>
    <message>
        <source>Its rounds give results of different shapes</source>
        <translation>Seine Iterationen liefern Ergebnisse verschiedener Formen</translation>
    </message>
    <message>
        <source>Runtimes disagree on a Loop that has no condition and whose body stops it</source>
        <translation>Runtimes sind sich uneins bei einem Loop ohne Bedingung, den sein Rumpf beendet</translation>
    </message>
    <message>
        <source>A Scan with sequence lengths leaves parts of its result undefined</source>
        <translation>Ein Scan mit Sequenzlängen lässt Teile seines Ergebnisses undefiniert</translation>
    </message>
    <message>
        <source>An attribute depends on the caller of its function</source>
        <translation>Ein Attribut hängt vom Aufrufer seiner Funktion ab</translation>
    </message>
    <message>
        <source>An attribute of this %1 is not of the type that it states</source>
        <translation>Ein Attribut dieses %1 hat nicht den angegebenen Typ</translation>
    </message>
    <message>
        <source>This %1 has more outputs than it computes</source>
        <translation>Dieses %1 hat mehr Ausgaben, als es berechnet</translation>
    </message>
    <message>
        <source>The model imports no opset for the domain of %1</source>
        <translation>Das Modell importiert kein Opset für die Domäne von %1</translation>
    </message>
    <message>
        <source>Subgraphs and functions are nested more than %1 deep</source>
        <translation>Subgraphen und Funktionen sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>Runtimes disagree on a backward Slice that ends at the largest integer</source>
        <translation>Runtimes sind sich uneins bei einem Rückwärts-Slice, das bei der größten Ganzzahl endet</translation>
    </message>
    <message>
        <source>%1 draws random numbers</source>
        <translation>%1 zieht Zufallszahlen</translation>
    </message>
    <message>
        <source>The subgraph of this %1 uses values from outside</source>
        <translation>Der Subgraph dieses %1 nutzt Werte von außen</translation>
    </message>
    <message>
        <source>%1 lacks its input %2</source>
        <translation>%1 fehlt die Eingabe %2</translation>
    </message>
    <message>
        <source>Input %1 (%2, %3) does not suit this %4</source>
        <translation>Eingabe %1 (%2, %3) passt nicht zu diesem %4</translation>
    </message>
    <message>
        <source>The result would have a negative size: %1</source>
        <translation>Das Ergebnis hätte eine negative Größe: %1</translation>
    </message>
    <message>
        <source>Axis %1 is out of range for rank %2</source>
        <translation>Achse %1 liegt bei Rang %2 außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>Axis %1 is named twice</source>
        <translation>Achse %1 ist zweimal genannt</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not broadcast</source>
        <translation>Die Formen %1 und %2 erlauben kein Broadcasting</translation>
    </message>
    <message>
        <source>A message to or from the worker is garbled</source>
        <translation>Eine Nachricht vom oder zum Worker ist verstümmelt</translation>
    </message>
    <message>
        <source>ONNX Runtime and the ONNX specification disagree on this form of %1</source>
        <translation>ONNX Runtime und die ONNX-Spezifikation widersprechen sich bei dieser Variante von %1</translation>
    </message>
    <message>
        <source>Cannot write a scratch file in %1: %2</source>
        <translation>In %1 kann keine temporäre Datei geschrieben werden: %2</translation>
    </message>
    <message>
        <source>There is no value for %1</source>
        <translation>Für %1 gibt es keinen Wert</translation>
    </message>
    <message>
        <source>%1 does not run. %2</source>
        <translation>%1 läuft nicht. %2</translation>
    </message>
    <message>
        <source>%1 cannot be reshaped to %2</source>
        <translation>%1 lässt sich nicht zu %2 umformen</translation>
    </message>
    <message>
        <source>Runtimes disagree on a Squeeze whose list of axes is empty</source>
        <translation>Runtimes sind sich uneins bei einem Squeeze mit leerer Achsenliste</translation>
    </message>
    <message>
        <source>ONNX Runtime ran out of the memory that it may use, which is at most %1</source>
        <translation>ONNX Runtime hat den erlaubten Arbeitsspeicher von höchstens %1 aufgebraucht</translation>
    </message>
    <message>
        <source>ONNX Runtime says: %1</source>
        <translation>ONNX Runtime meldet: %1</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>The worker does not start; it ends with status %1</source>
        <translation>Der Worker startet nicht; er endet mit Status %1</translation>
    </message>
    <message>
        <source>The worker was killed, perhaps for lack of memory</source>
        <translation>Der Worker wurde beendet, vielleicht aus Speichermangel</translation>
    </message>
    <message>
        <source>ONNX Runtime crashed; the worker ended with status %1</source>
        <translation>ONNX Runtime ist abgestürzt; der Worker endete mit Status %1</translation>
    </message>
    <message>
        <source>It was still running after %1 s</source>
        <translation>Er lief nach %1 s immer noch</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>nicht definiert</translation>
    </message>
    <message>
        <source>from %1 outside</source>
        <translation>von %1 außerhalb</translation>
    </message>
    <message>
        <source>input of an outer graph</source>
        <translation>Eingabe eines äußeren Graphen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>computed by the fold</source>
        <translation>beim Falten berechnet</translation>
    </message>
    <message>
        <source>external, in %1</source>
        <translation>extern, in %1</translation>
    </message>
    <message>
        <source>inline, in the model file</source>
        <translation>inline, in der Modelldatei</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>stated by the model</source>
        <translation>vom Modell angegeben</translation>
    </message>
    <message>
        <source>inferred from the operators</source>
        <translation>aus den Operatoren abgeleitet</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Lost at</source>
        <translation>Verloren bei</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>Nothing defines this name.</source>
        <translation>Nichts definiert diesen Namen.</translation>
    </message>
    <message>
        <source>Identity of %1</source>
        <translation>Identity von %1</translation>
    </message>
    <message>
        <source>offset %1, length %2</source>
        <translation>Offset %1, Länge %2</translation>
    </message>
    <message>
        <source>Input with a default</source>
        <translation>Eingabe mit Standardwert</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Dynamic sizes</source>
        <translation>Dynamische Größen</translation>
    </message>
    <message>
        <source>Largest weights</source>
        <translation>Größte Gewichte</translation>
    </message>
    <message>
        <source>Opsets</source>
        <translation>Opsets</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>%1 inline</source>
        <translation>%1 inline</translation>
    </message>
    <message>
        <source>%1 external</source>
        <translation>%1 extern</translation>
    </message>
    <message>
        <source>%1 computed by the fold</source>
        <translation>%1 beim Falten berechnet</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>The model does not import it.</source>
        <translation>Das Modell importiert es nicht.</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Used by its subgraphs</source>
        <translation>Von seinen Subgraphen genutzt</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Verbraucher</translation>
    </message>
    <message>
        <source>Attribute of</source>
        <translation>Attribut von</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Teil von</translation>
    </message>
    <message>
        <source>Graph metadata</source>
        <translation>Graph-Metadaten</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>Subgraph</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 … %2</source>
        <translation>%1 … %2</translation>
    </message>
    <message>
        <source>the attribute %1 holds values of several types at once</source>
        <translation>das Attribut %1 enthält Werte mehrerer Typen zugleich</translation>
    </message>
    <message>
        <source>The model has no node, and no node&apos;s output, named %1</source>
        <translation>Das Modell hat keinen Knoten und keine Knotenausgabe namens %1</translation>
    </message>
    <message>
        <source>The node %1 names no operator</source>
        <translation>Der Knoten %1 nennt keinen Operator</translation>
    </message>
    <message>
        <source>The node %1 has neither inputs nor outputs</source>
        <translation>Der Knoten %1 hat weder Eingaben noch Ausgaben</translation>
    </message>
    <message>
        <source>The node %1 uses the domain %2, for which no opset is imported</source>
        <translation>Der Knoten %1 nutzt die Domäne %2, für die kein Opset importiert ist</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which is an extension to ONNX&apos;s opset %3</source>
        <translation>Der Knoten %1 nutzt %2, eine Erweiterung des ONNX-Opsets %3</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which is no operator of opset %3</source>
        <translation>Der Knoten %1 nutzt %2, das kein Operator von Opset %3 ist</translation>
    </message>
    <message>
        <source>The node %1 has an attribute without a name</source>
        <translation>Der Knoten %1 hat ein Attribut ohne Namen</translation>
    </message>
    <message>
        <source>The node %1 has the attribute %2 more than once</source>
        <translation>Der Knoten %1 hat das Attribut %2 mehrfach</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 refers to a function&apos;s attribute, outside any function</source>
        <translation>Das Attribut %2 des Knotens %1 verweist außerhalb jeder Funktion auf ein Funktionsattribut</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 states no type</source>
        <translation>Das Attribut %2 des Knotens %1 nennt keinen Typ</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 is declared as %3 but holds %4</source>
        <translation>Das Attribut %2 des Knotens %1 ist als %3 deklariert, enthält aber %4</translation>
    </message>
    <message>
        <source>The node %1 has more inputs or outputs than the function %2 that it calls</source>
        <translation>Der Knoten %1 hat mehr Ein- oder Ausgaben als die aufgerufene Funktion %2</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which opset %3 has withdrawn</source>
        <translation>Der Knoten %1 nutzt %2, das in Opset %3 zurückgezogen ist</translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n input(s), but %2 needs %3</source>
        <translation>
            <numerusform>Der Knoten %1 hat %n Eingabe, aber %2 braucht %3</numerusform>
            <numerusform>Der Knoten %1 hat %n Eingaben, aber %2 braucht %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n input(s), but %2 takes at most %3</source>
        <translation>
            <numerusform>Der Knoten %1 hat %n Eingabe, aber %2 nimmt höchstens %3</numerusform>
            <numerusform>Der Knoten %1 hat %n Eingaben, aber %2 nimmt höchstens %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n output(s), but %2 needs %3</source>
        <translation>
            <numerusform>Der Knoten %1 hat %n Ausgabe, aber %2 braucht %3</numerusform>
            <numerusform>Der Knoten %1 hat %n Ausgaben, aber %2 braucht %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The node %1 has %n output(s), but %2 gives at most %3</source>
        <translation>
            <numerusform>Der Knoten %1 hat %n Ausgabe, aber %2 liefert höchstens %3</numerusform>
            <numerusform>Der Knoten %1 hat %n Ausgaben, aber %2 liefert höchstens %3</numerusform>
        </translation>
    </message>
    <message>
        <source>The node %1 omits its required input %2</source>
        <translation>Der Knoten %1 lässt seine Pflichteingabe %2 aus</translation>
    </message>
    <message>
        <source>The node %1 omits its required output %2</source>
        <translation>Der Knoten %1 lässt seine Pflichtausgabe %2 aus</translation>
    </message>
    <message>
        <source>The node %1 has an attribute %2, which %3 does not know</source>
        <translation>Der Knoten %1 hat ein Attribut %2, das %3 nicht kennt</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 is of type %3, but must be of type %4</source>
        <translation>Das Attribut %2 des Knotens %1 hat den Typ %3, muss aber den Typ %4 haben</translation>
    </message>
    <message>
        <source>The attribute %2 of the node %1 has no value</source>
        <translation>Das Attribut %2 des Knotens %1 hat keinen Wert</translation>
    </message>
    <message>
        <source>The node %1 lacks its required attribute %2</source>
        <translation>Dem Knoten %1 fehlt sein Pflichtattribut %2</translation>
    </message>
    <message>
        <source>The function %1 imports opset %2 and the model opset %3, between which %4 changed</source>
        <translation>Die Funktion %1 importiert Opset %2 und das Modell Opset %3; dazwischen hat sich %4 geändert</translation>
    </message>
    <message>
        <source>its shape %1 is impossible</source>
        <translation>seine Form %1 ist unmöglich</translation>
    </message>
    <message>
        <source>it has no element type</source>
        <translation>er hat keinen Elementtyp</translation>
    </message>
    <message>
        <source>its data has a length of %1, but %2 of shape %3 needs a length of %4</source>
        <translation>seine Daten haben die Länge %1, aber %2 der Form %3 braucht die Länge %4</translation>
    </message>
    <message>
        <source>An unnamed tensor cannot be read: %1</source>
        <translation>Ein unbenannter Tensor ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The input %1 is not a tensor, so it has no shape to pin</source>
        <translation>Die Eingabe %1 ist kein Tensor und hat keine Form zum Festlegen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not pin a dimension; write it like batch=1</source>
        <translation>„%1“ legt keine Dimension fest; schreiben Sie etwa batch=1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not pin a shape; write it like image=1x3x640x640</source>
        <translation>„%1“ legt keine Form fest; schreiben Sie etwa image=1x3x640x640</translation>
    </message>
    <message>
        <source>No input has a dimension named %1; none has a name at all</source>
        <translation>Keine Eingabe hat eine Dimension namens %1; keine Dimension hat einen Namen</translation>
    </message>
    <message>
        <source>No input has a dimension named %1; the names are: %2</source>
        <translation>Keine Eingabe hat eine Dimension namens %1; die Namen sind: %2</translation>
    </message>
    <message numerus="yes">
        <source>it holds %n string(s), which does not fit its shape</source>
        <translation>
            <numerusform>er enthält %n Zeichenkette, was nicht zu seiner Form passt</numerusform>
            <numerusform>er enthält %n Zeichenketten, was nicht zu seiner Form passt</numerusform>
        </translation>
    </message>
    <message>
        <source>its data is external, and no folder is known</source>
        <translation>seine Daten liegen extern, und kein Ordner ist bekannt</translation>
    </message>
    <message>
        <source>The model states no IR version</source>
        <translation>Das Modell nennt keine IR-Version</translation>
    </message>
    <message>
        <source>IR version %1 is newer than %2, the last that OnnxLens knows</source>
        <translation>IR-Version %1 ist neuer als %2, die letzte, die OnnxLens kennt</translation>
    </message>
    <message>
        <source>A model below IR version 3 cannot import opsets</source>
        <translation>Ein Modell unter IR-Version 3 kann keine Opsets importieren</translation>
    </message>
    <message>
        <source>The model imports no opset</source>
        <translation>Das Modell importiert kein Opset</translation>
    </message>
    <message>
        <source>Opset %1 of %2 is newer than %3, the last that OnnxLens knows, so its nodes are not checked</source>
        <translation>Opset %1 von %2 ist neuer als %3, das letzte, das OnnxLens kennt; seine Knoten werden daher nicht geprüft</translation>
    </message>
    <message>
        <source>The model imports opset %1, which does not exist</source>
        <translation>Das Modell importiert Opset %1, das es nicht gibt</translation>
    </message>
    <message>
        <source>The metadata key %1 appears more than once</source>
        <translation>Der Metadatenschlüssel %1 kommt mehrfach vor</translation>
    </message>
    <message>
        <source>A subgraph of the node %1 has no name</source>
        <translation>Ein Subgraph des Knotens %1 hat keinen Namen</translation>
    </message>
    <message>
        <source>The graph has no name</source>
        <translation>Der Graph hat keinen Namen</translation>
    </message>
    <message>
        <source>An input or output of the graph %1 has no name</source>
        <translation>Eine Ein- oder Ausgabe des Graphen %1 hat keinen Namen</translation>
    </message>
    <message>
        <source>The model&apos;s input or output %1 has no type</source>
        <translation>Die Ein- oder Ausgabe %1 des Modells hat keinen Typ</translation>
    </message>
    <message>
        <source>The model&apos;s input or output %1 states no shape, not even a rank</source>
        <translation>Die Ein- oder Ausgabe %1 des Modells nennt keine Form, nicht einmal einen Rang</translation>
    </message>
    <message>
        <source>An initializer of the graph %1 has no name</source>
        <translation>Ein Initializer des Graphen %1 hat keinen Namen</translation>
    </message>
    <message>
        <source>Below IR version 4, the initializer %1 must also be an input</source>
        <translation>Unter IR-Version 4 muss der Initializer %1 auch eine Eingabe sein</translation>
    </message>
    <message>
        <source>The input %1 is listed more than once</source>
        <translation>Die Eingabe %1 ist mehrfach aufgeführt</translation>
    </message>
    <message>
        <source>More than one initializer is named %1</source>
        <translation>Mehrere Initializer heißen %1</translation>
    </message>
    <message>
        <source>More than one node is named %1, which ONNX Runtime refuses</source>
        <translation>Mehrere Knoten heißen %1, was ONNX Runtime ablehnt</translation>
    </message>
    <message>
        <source>The node %1 defines %2, which is already defined</source>
        <translation>Der Knoten %1 definiert %2, das bereits definiert ist</translation>
    </message>
    <message>
        <source>The node %1 defines %2, which an enclosing graph already defines</source>
        <translation>Der Knoten %1 definiert %2, das schon ein umgebender Graph definiert</translation>
    </message>
    <message>
        <source>The node %1 uses %2, which nothing defines</source>
        <translation>Der Knoten %1 nutzt %2, das nirgends definiert ist</translation>
    </message>
    <message>
        <source>Nothing defines the output %1</source>
        <translation>Nichts definiert die Ausgabe %1</translation>
    </message>
    <message>
        <source>The nodes are not in topological order: %1 uses %2 before %3 makes it</source>
        <translation>Die Knoten sind nicht topologisch sortiert: %1 nutzt %2, bevor %3 es erzeugt</translation>
    </message>
    <message numerus="yes">
        <source>The node %1 depends on its own output, so %n node(s) can never run</source>
        <translation>
            <numerusform>Der Knoten %1 hängt von seiner eigenen Ausgabe ab, daher kann %n Knoten nie laufen</numerusform>
            <numerusform>Der Knoten %1 hängt von seiner eigenen Ausgabe ab, daher können %n Knoten nie laufen</numerusform>
        </translation>
    </message>
    <message>
        <source>A function has no name</source>
        <translation>Eine Funktion hat keinen Namen</translation>
    </message>
    <message>
        <source>The function %1 is defined more than once</source>
        <translation>Die Funktion %1 ist mehrfach definiert</translation>
    </message>
    <message>
        <source>The function %1 lists the output %2 more than once</source>
        <translation>Die Funktion %1 führt die Ausgabe %2 mehrfach auf</translation>
    </message>
    <message>
        <source>The function %1 lists the attribute %2 more than once</source>
        <translation>Die Funktion %1 führt das Attribut %2 mehrfach auf</translation>
    </message>
    <message>
        <source>The function %1 never ends: its call of %2 leads to a function that calls itself</source>
        <translation>Die Funktion %1 endet nie: Ihr Aufruf von %2 führt zu einer Funktion, die sich selbst aufruft</translation>
    </message>
    <message>
        <source>Input %1 has rank %2, not %3.</source>
        <translation>Eingabe %1 hat Rang %2, nicht %3.</translation>
    </message>
    <message>
        <source>Input %1 has rank %2, and needs at least %3.</source>
        <translation>Eingabe %1 hat Rang %2 und braucht mindestens %3.</translation>
    </message>
    <message>
        <source>The axis %1 is out of range for rank %2.</source>
        <translation>Die Achse %1 liegt bei Rang %2 außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>The axis %1 is given twice.</source>
        <translation>Die Achse %1 ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>The sizes %1 and %2 must be equal.</source>
        <translation>Die Größen %1 und %2 müssen gleich sein.</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not broadcast.</source>
        <translation>Die Formen %1 und %2 erlauben kein Broadcasting.</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; is nested more than %2 deep.</source>
        <translation>Der Knoten „%1“ ist mehr als %2 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>A branch has %1 outputs, not %2.</source>
        <translation>Ein Zweig hat %1 Ausgaben, nicht %2.</translation>
    </message>
    <message>
        <source>The number of scanned inputs does not fit.</source>
        <translation>Die Zahl der Scan-Eingaben passt nicht.</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; calls the function &quot;%2&quot; from within itself.</source>
        <translation>Der Knoten „%1“ ruft die Funktion „%2“ aus ihr selbst heraus auf.</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; calls the function &quot;%2&quot; beyond the limit on expanding functions.</source>
        <translation>Der Knoten „%1“ ruft die Funktion „%2“ jenseits der Grenze für das Expandieren von Funktionen auf.</translation>
    </message>
    <message>
        <source>An input does not state or name its sizes.</source>
        <translation>Eine Eingabe gibt für ihre Größen weder Werte noch Namen an.</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; is on or behind a cycle.</source>
        <translation>Der Knoten „%1“ liegt auf oder hinter einem Zyklus.</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; needs a tensor that cannot be read. %2</source>
        <translation>Der Knoten „%1“ braucht einen Tensor, der nicht lesbar ist. %2</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; has the unknown operator %2, and no declared shape.</source>
        <translation>Der Knoten „%1“ hat den unbekannten Operator %2 und keine deklarierte Form.</translation>
    </message>
    <message>
        <source>The sizes that the node &quot;%1&quot; gives depend on which way its subgraphs run.</source>
        <translation>Die Größen, die der Knoten „%1“ liefert, hängen vom Verlauf seiner Subgraphen ab.</translation>
    </message>
    <message>
        <source>The sizes that the node &quot;%1&quot; gives depend on the data, not only on the inputs&apos; sizes.</source>
        <translation>Die Größen, die der Knoten „%1“ liefert, hängen von den Daten ab, nicht nur von den Eingabegrößen.</translation>
    </message>
    <message>
        <source>Input %1 is missing.</source>
        <translation>Eingabe %1 fehlt.</translation>
    </message>
    <message>
        <source>An optional cannot hold another.</source>
        <translation>Ein Optional kann kein weiteres enthalten.</translation>
    </message>
    <message>
        <source>The element types %1 and %2 must be equal.</source>
        <translation>Die Elementtypen %1 und %2 müssen gleich sein.</translation>
    </message>
    <message>
        <source>It has no single value.</source>
        <translation>Er hat keinen eindeutigen Wert.</translation>
    </message>
    <message>
        <source>A step is 0.</source>
        <translation>Eine Schrittweite ist 0.</translation>
    </message>
    <message>
        <source>The starts, ends, axes and steps differ in length.</source>
        <translation>starts, ends, axes und steps sind unterschiedlich lang.</translation>
    </message>
    <message>
        <source>There are %1 sizes for %2 outputs.</source>
        <translation>Es gibt %1 Größen für %2 Ausgaben.</translation>
    </message>
    <message>
        <source>There are %1 pads for %2 axes.</source>
        <translation>Es gibt %1 Padding-Werte für %2 Achsen.</translation>
    </message>
    <message>
        <source>The indices reach beyond the input&apos;s rank of %1.</source>
        <translation>Die Indizes reichen über den Rang %1 der Eingabe hinaus.</translation>
    </message>
    <message>
        <source>The target shape holds -1 more than once.</source>
        <translation>Die Zielform enthält -1 mehrfach.</translation>
    </message>
    <message>
        <source>The shape %1 cannot become %2.</source>
        <translation>Die Form %1 kann nicht zu %2 werden.</translation>
    </message>
    <message>
        <source>The target shape copies axis %1, which the input lacks.</source>
        <translation>Die Zielform kopiert Achse %1, die der Eingabe fehlt.</translation>
    </message>
    <message>
        <source>The target shape holds -1 beside a size of 0.</source>
        <translation>Die Zielform enthält -1 neben einer Größe von 0.</translation>
    </message>
    <message>
        <source>There are %1 repeats for rank %2.</source>
        <translation>Es gibt %1 Wiederholungszahlen für Rang %2.</translation>
    </message>
    <message>
        <source>The equation does not fit the rank of input %1.</source>
        <translation>Die Gleichung passt nicht zum Rang von Eingabe %1.</translation>
    </message>
    <message>
        <source>The equation&apos;s result has a letter that no input has.</source>
        <translation>Das Ergebnis der Gleichung hat einen Buchstaben, den keine Eingabe hat.</translation>
    </message>
    <message>
        <source>The attribute %1 has %2 values, not %3.</source>
        <translation>Das Attribut %1 hat %2 Werte, nicht %3.</translation>
    </message>
    <message>
        <source>Strides and dilations must be positive.</source>
        <translation>Strides und Dilations müssen positiv sein.</translation>
    </message>
    <message>
        <source>There are %1 sizes or scales for %2 axes.</source>
        <translation>Es gibt %1 Größen oder Skalierungen für %2 Achsen.</translation>
    </message>
    <message>
        <source>The kernel is larger than the padded input.</source>
        <translation>Der Kernel ist größer als die aufgefüllte Eingabe.</translation>
    </message>
    <message>
        <source>Inferring shapes</source>
        <translation>Formen werden abgeleitet</translation>
    </message>
    <message>
        <source>A size comes out as %1.</source>
        <translation>Eine Größe ergibt sich zu %1.</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; cannot run. %2</source>
        <translation>Der Knoten „%1“ kann nicht laufen. %2</translation>
    </message>
    <message>
        <source>The value &quot;%1&quot; has rank %2, and shapes are inferred up to rank %3.</source>
        <translation>Der Wert „%1“ hat Rang %2; Formen werden bis Rang %3 abgeleitet.</translation>
    </message>
    <message>
        <source>The value &quot;%1&quot; is declared as %2, but it is %3.</source>
        <translation>Der Wert „%1“ ist als %2 deklariert, ist aber %3.</translation>
    </message>
    <message>
        <source>A range lies beyond the end of its tensor</source>
        <translation>Ein Bereich liegt hinter dem Ende seines Tensors</translation>
    </message>
    <message>
        <source>NaN or infinity in %1, first at %2</source>
        <translation>NaN oder unendlich bei %1, zuerst an %2</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>Fehler %1</translation>
    </message>
    <message>
        <source>largest error %1 at %2</source>
        <translation>größter Fehler %1 bei %2</translation>
    </message>
    <message>
        <source>Comparing values</source>
        <translation>Werte werden verglichen</translation>
    </message>
    <message>
        <source>The shapes differ: %1 and %2</source>
        <translation>Die Formen unterscheiden sich: %1 und %2</translation>
    </message>
    <message>
        <source>The types differ: %1 and %2</source>
        <translation>Die Typen unterscheiden sich: %1 und %2</translation>
    </message>
    <message>
        <source>%1 of %2 differ</source>
        <translation>%1 von %2 abweichend</translation>
    </message>
    <message>
        <source>%1, but for the sign of a zero or the bits of a NaN</source>
        <translation>%1, abgesehen vom Vorzeichen einer Null oder den Bits eines NaN</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Elements of the type %1 cannot be read</source>
        <translation>Elemente des Typs %1 sind nicht lesbar</translation>
    </message>
    <message>
        <source>The tensor&apos;s data contradicts its shape</source>
        <translation>Die Daten des Tensors widersprechen seiner Form</translation>
    </message>
    <message>
        <source>The tensor has no element %1</source>
        <translation>Der Tensor hat kein Element %1</translation>
    </message>
    <message>
        <source>“%1” is not an index</source>
        <translation>„%1“ ist kein Index</translation>
    </message>
    <message>
        <source>Give one flat index, or one for each axis of %1</source>
        <translation>Geben Sie einen flachen Index an oder einen je Achse von %1</translation>
    </message>
    <message>
        <source>The index %1 is outside a size of %2</source>
        <translation>Der Index %1 liegt außerhalb einer Größe von %2</translation>
    </message>
    <message>
        <source>Elements of type %1 are not real numbers</source>
        <translation>Elemente des Typs %1 sind keine reellen Zahlen</translation>
    </message>
    <message>
        <source>Elements of type %1 are not integers</source>
        <translation>Elemente des Typs %1 sind keine Ganzzahlen</translation>
    </message>
    <message>
        <source>Its header is damaged</source>
        <translation>Ihr Header ist beschädigt</translation>
    </message>
    <message>
        <source>It holds records, which no tensor can</source>
        <translation>Sie enthält Datensätze, die kein Tensor aufnehmen kann</translation>
    </message>
    <message>
        <source>It holds Python objects; convert the array with astype() before saving it</source>
        <translation>Sie enthält Python-Objekte; wandeln Sie das Array vor dem Speichern mit astype() um</translation>
    </message>
    <message>
        <source>ONNX has no type for NumPy&apos;s “%1”</source>
        <translation>ONNX hat keinen Typ für NumPys „%1“</translation>
    </message>
    <message>
        <source>It holds text that is not Unicode</source>
        <translation>Sie enthält Text, der kein Unicode ist</translation>
    </message>
    <message>
        <source>It is a .npz or another archive; save the one array with numpy.save()</source>
        <translation>Es ist ein .npz oder ein anderes Archiv; speichern Sie das eine Array mit numpy.save()</translation>
    </message>
    <message>
        <source>It is not a .npy file</source>
        <translation>Es ist keine .npy-Datei</translation>
    </message>
    <message>
        <source>Its format version is unknown</source>
        <translation>Ihre Formatversion ist unbekannt</translation>
    </message>
    <message>
        <source>It is truncated</source>
        <translation>Sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>The strings differ too much in length for a .npy file</source>
        <translation>Die Zeichenketten sind für eine .npy-Datei zu unterschiedlich lang</translation>
    </message>
    <message>
        <source>Saving values</source>
        <translation>Werte werden gespeichert</translation>
    </message>
    <message>
        <source>NumPy holds at most %1 dimensions</source>
        <translation>NumPy fasst höchstens %1 Dimensionen</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Nicht genug Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Drawing values</source>
        <translation>Werte werden gezeichnet</translation>
    </message>
    <message>
        <source>Computing statistics</source>
        <translation>Statistik wird berechnet</translation>
    </message>
    <message>
        <source>Counting values</source>
        <translation>Werte werden gezählt</translation>
    </message>
    <message>
        <source>The sparse tensor has %1 values, but its indices have the shape %2</source>
        <translation>Der Sparse-Tensor hat %1 Werte, aber seine Indizes haben die Form %2</translation>
    </message>
    <message>
        <source>The sparse tensor&apos;s index %1 is outside its shape</source>
        <translation>Der Index %1 des Sparse-Tensors liegt außerhalb seiner Form</translation>
    </message>
    <message>
        <source>The sparse tensor gives two values for one position</source>
        <translation>Der Sparse-Tensor nennt zwei Werte für eine Position</translation>
    </message>
    <message>
        <source>A scale of the shape %1 does not suit a tensor of the shape %2</source>
        <translation>Eine Skalierung der Form %1 passt nicht zu einem Tensor der Form %2</translation>
    </message>
    <message>
        <source>The tensor is too large</source>
        <translation>Der Tensor ist zu groß</translation>
    </message>
    <message>
        <source>The sparse tensor of the shape %1 is too large to expand</source>
        <translation>Der Sparse-Tensor der Form %1 ist zu groß zum Expandieren</translation>
    </message>
    <message>
        <source>Elements of the type %1 cannot be dequantized</source>
        <translation>Elemente des Typs %1 lassen sich nicht dequantisieren</translation>
    </message>
    <message>
        <source>The zero point and the scale have different sizes</source>
        <translation>Nullpunkt und Skalierung haben verschiedene Größen</translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation>Der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>The name of a picture must end in .svg or .png</source>
        <translation>Der Name eines Bildes muss auf .svg oder .png enden</translation>
    </message>
    <message>
        <source>The graph is too large for a readable PNG. Save it as SVG, close some groups, or save only the visible part.</source>
        <translation>Der Graph ist zu groß für ein lesbares PNG. Speichern Sie ihn als SVG, schließen Sie Gruppen oder speichern Sie nur den sichtbaren Teil.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture</source>
        <translation>Der Arbeitsspeicher reicht für das Bild nicht aus</translation>
    </message>
    <message>
        <source>The model has no node, value or tensor named %1</source>
        <translation>Das Modell hat keinen Knoten, Wert oder Tensor namens %1</translation>
    </message>
</context>
<context>
    <name>ModelDialog</name>
    <message>
        <source>ONNX models (*.onnx *.onnxtxt *.pb)</source>
        <translation>ONNX-Modelle (*.onnx *.onnxtxt *.pb)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Farbsc&amp;hema</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes the next time that OnnxLens starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von OnnxLens.</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>what failed, then why</comment>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Breadcrumbs</name>
    <message>
        <source>Way to this graph</source>
        <translation>Pfad zu diesem Graphen</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ByteMapView</name>
    <message>
        <source>Byte map</source>
        <translation>Bytekarte</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom to Selection</source>
        <translation>Auf Auswahl zoomen</translation>
    </message>
    <message>
        <source>Show Whole Files</source>
        <translation>Ganze Dateien zeigen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2, from %3 to %4</source>
        <translation>%1 in %2, von %3 bis %4</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ChangeList</name>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Gefaltet</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Vereint</translation>
    </message>
    <message>
        <source>only in A</source>
        <translation>nur in A</translation>
    </message>
    <message>
        <source>only in B</source>
        <translation>nur in B</translation>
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
        <translation>Modell zum Vergleich wählen</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>gefaltet</translation>
    </message>
    <message>
        <source>Choose the First Model</source>
        <translation>Erstes Modell wählen</translation>
    </message>
    <message>
        <source>Filter by name, operator or change</source>
        <translation>Nach Name, Operator oder Änderung filtern</translation>
    </message>
    <message>
        <source>Comparison tools</source>
        <translation>Vergleichswerkzeuge</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Copy Summary</source>
        <translation>Übersicht kopieren</translation>
    </message>
    <message>
        <source>Link Views</source>
        <translation>Ansichten koppeln</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>Von A nach B</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Differing</source>
        <translation>Abweichend</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Choose a Model to Compare</source>
        <translation>Modell zum Vergleichen wählen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Noch nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>%1 and %2 – OnnxLens</source>
        <translation>%1 und %2 – OnnxLens</translation>
    </message>
    <message>
        <source>The models cannot be compared</source>
        <translation>Die Modelle lassen sich nicht vergleichen</translation>
    </message>
    <message numerus="yes">
        <source>Other values in %n tensor(s), beyond rounding.</source>
        <translation>
            <numerusform>Andere Werte in %n Tensor, über Rundung hinaus.</numerusform>
            <numerusform>Andere Werte in %n Tensoren, über Rundung hinaus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) cannot be judged by comparing values.</source>
        <translation>
            <numerusform>%n Tensor lässt sich durch Wertevergleich nicht beurteilen.</numerusform>
            <numerusform>%n Tensoren lassen sich durch Wertevergleich nicht beurteilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The models are the same.</source>
        <translation>Die Modelle sind gleich.</translation>
    </message>
    <message numerus="yes">
        <source>The values agree in the %n tensor(s) compared.</source>
        <translation>
            <numerusform>Die Werte stimmen in %n verglichenen Tensor überein.</numerusform>
            <numerusform>Die Werte stimmen in den %n verglichenen Tensoren überein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a tensor or a node</source>
        <translation>Wählen Sie einen Tensor oder Knoten</translation>
    </message>
    <message>
        <source>Its values in both models appear here, with their difference.</source>
        <translation>Seine Werte in beiden Modellen erscheinen hier, mit ihrer Differenz.</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A: %1
B: %2</translation>
    </message>
    <message>
        <source>Neither model stores this value.</source>
        <translation>Keines der Modelle speichert diesen Wert.</translation>
    </message>
    <message>
        <source>The tensors were not compared</source>
        <translation>Die Tensoren wurden nicht verglichen</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>berechnet</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::DetailsView</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Select a node, an edge or a weight to read about it.</source>
        <translation>Wählen Sie einen Knoten, eine Kante oder ein Gewicht, um Details zu sehen.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>&amp;Alles kopieren</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Document</name>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Inferring shapes</source>
        <translation>Formen werden abgeleitet</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Falten</translation>
    </message>
    <message>
        <source>The model could not be folded</source>
        <translation>Das Modell konnte nicht gefaltet werden</translation>
    </message>
    <message>
        <source>Shapes could not be inferred</source>
        <translation>Die Formen konnten nicht abgeleitet werden</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ElidedLabel</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ExportDialog</name>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Gefaltet</translation>
    </message>
    <message>
        <source>Write inferred &amp;shapes</source>
        <translation>Abgeleitete &amp;Formen schreiben</translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Store the type and shape of every value in the file, where other tools can read them</source>
        <translation>Typ und Form jedes Werts in der Datei speichern, wo andere Werkzeuge sie lesen können</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Equivalent command</source>
        <translation>Entsprechender Befehl</translation>
    </message>
    <message>
        <source>Copy Co&amp;mmand</source>
        <translation>Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>Trotzdem &amp;exportieren</translation>
    </message>
    <message>
        <source>Export As</source>
        <translation>Exportieren als</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s)</source>
        <translation>
            <numerusform>%1 in %n Datei</numerusform>
            <numerusform>%1 in %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2 free</source>
        <translation>%1 · %2 frei</translation>
    </message>
    <message>
        <source>Replace Files?</source>
        <translation>Dateien ersetzen?</translation>
    </message>
    <message>
        <source>This cannot be undone. The new model will then be opened.</source>
        <translation>Das lässt sich nicht rückgängig machen. Danach wird das neue Modell geöffnet.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Exported %1 (%2)</source>
        <translation>%1 exportiert (%2)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Figures</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>kürzeste</translation>
    </message>
    <message>
        <source>longest</source>
        <translation>längste</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>min |z|</source>
        <translation>Min. |z|</translation>
    </message>
    <message>
        <source>min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>max |z|</source>
        <translation>Max. |z|</translation>
    </message>
    <message>
        <source>max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>infinities</source>
        <translation>unendlich</translation>
    </message>
    <message>
        <source>differing</source>
        <translation>abweichend</translation>
    </message>
    <message>
        <source>largest error</source>
        <translation>größter Fehler</translation>
    </message>
    <message>
        <source>largest relative</source>
        <translation>größter relativer</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FindField</name>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>&amp;Voriger Treffer</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find (%1)</source>
        <translation>Suchen (%1)</translation>
    </message>
    <message>
        <source>Names, operators, attributes such as axis=1, element types, and shapes such as 3x3.
Every word must match. Double quotes ask for the whole name.</source>
        <translation>Namen, Operatoren, Attribute wie axis=1, Elementtypen und Formen wie 3x3.
Jedes Wort muss passen. Doppelte Anführungszeichen verlangen den ganzen Namen.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldBanner</name>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message numerus="yes">
        <source>Folding left %1 of %n node(s).</source>
        <translation>
            <numerusform>Nach dem Falten bleiben %1 von %n Knoten.</numerusform>
            <numerusform>Nach dem Falten bleiben %1 von %n Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was nothing to fold.</source>
        <translation>Es gab nichts zu falten.</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldOptionsDialog</name>
    <message>
        <source>Fold &amp;quantized weights</source>
        <translation>&amp;Quantisierte Gewichte falten</translation>
    </message>
    <message>
        <source>Freeze &amp;initializers</source>
        <translation>&amp;Initializer einfrieren</translation>
    </message>
    <message>
        <source>Keep my &amp;choices</source>
        <translation>Meine Auswahl &amp;behalten</translation>
    </message>
    <message>
        <source>Fold Options</source>
        <translation>Folding-Optionen</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>Growth limit</source>
        <translation>Wachstumslimit</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>The most that all folds together may add, such as 0, 64 MiB or 2 GB.</source>
        <translation>So viel darf das Falten insgesamt höchstens hinzufügen, etwa 0, 64 MiB oder 2 GB.</translation>
    </message>
    <message>
        <source>Left alone unless you ask</source>
        <translation>Nur auf Wunsch gefaltet</translation>
    </message>
    <message>
        <source>Makes them floats again. Runtimes such as TensorRT then no longer run the model quantized.</source>
        <translation>Macht wieder Gleitkommawerte daraus. Runtimes wie TensorRT führen das Modell dann nicht mehr quantisiert aus.</translation>
    </message>
    <message>
        <source>Treats weights that a caller could override as constants, and drops them from the inputs.</source>
        <translation>Behandelt überschreibbare Gewichte als Konstanten und entfernt sie aus den Eingaben.</translation>
    </message>
    <message>
        <source>Single nodes</source>
        <translation>Einzelne Knoten</translation>
    </message>
    <message>
        <source>%1 vetoed, %2 forced.</source>
        <translation>%1 ausgenommen, %2 erzwungen.</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>&amp;Falten</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldReview</name>
    <message>
        <source>Checking folded values</source>
        <translation>Gefaltete Werte werden geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%n different</source>
        <translation>
            <numerusform>%n abweichend</numerusform>
            <numerusform>%n abweichend</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not checkable</source>
        <translation>
            <numerusform>%n nicht prüfbar</numerusform>
            <numerusform>%n nicht prüfbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n within tolerance</source>
        <translation>
            <numerusform>%n in der Toleranz</numerusform>
            <numerusform>%n in der Toleranz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n identical</source>
        <translation>
            <numerusform>%n identisch</numerusform>
            <numerusform>%n identisch</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between counts</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>The fold computed no values, so there are none to check.</source>
        <translation>Beim Falten wurden keine Werte berechnet, also gibt es nichts zu prüfen.</translation>
    </message>
    <message numerus="yes">
        <source>Checking against ONNX Runtime: %1 of %n value(s) done.</source>
        <translation>
            <numerusform>Prüfung gegen ONNX Runtime: %1 von %n Wert erledigt.</numerusform>
            <numerusform>Prüfung gegen ONNX Runtime: %1 von %n Werten erledigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The check failed: %1</source>
        <translation>Die Prüfung ist fehlgeschlagen: %1</translation>
    </message>
    <message numerus="yes">
        <source>The check was stopped after %1 of %n value(s).</source>
        <translation>
            <numerusform>Die Prüfung wurde nach %1 von %n Wert angehalten.</numerusform>
            <numerusform>Die Prüfung wurde nach %1 von %n Werten angehalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) checked against ONNX Runtime: %1.</source>
        <translation>
            <numerusform>%n Wert gegen ONNX Runtime geprüft: %1.</numerusform>
            <numerusform>%n Werte gegen ONNX Runtime geprüft: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The check found %n folded value(s) that ONNX Runtime computes differently. See Fold Review.</source>
        <translation>
            <numerusform>Die Prüfung fand %n gefalteten Wert, den ONNX Runtime anders berechnet. Siehe Folding-Prüfung.</numerusform>
            <numerusform>Die Prüfung fand %n gefaltete Werte, die ONNX Runtime anders berechnet. Siehe Folding-Prüfung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Verification failed. %1</source>
        <translation>Die Verifizierung ist fehlgeschlagen. %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::FoldView</name>
    <message>
        <source>Verification</source>
        <translation>Verifizierung</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Fold review</source>
        <translation>Folding-Prüfung</translation>
    </message>
    <message>
        <source>Folding…</source>
        <translation>Wird gefaltet…</translation>
    </message>
    <message>
        <source>Not folded yet</source>
        <translation>Noch nicht gefaltet</translation>
    </message>
    <message>
        <source>Folding computes ahead of time all that does not depend on the inputs.
Each step then shows here, with its values checked against ONNX Runtime. The file stays as it is.</source>
        <translation>Constant Folding berechnet vorab alles, was nicht von den Eingaben abhängt.
Jeder Schritt erscheint dann hier, seine Werte gegen ONNX Runtime geprüft. Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Steps (%1)</source>
        <translation>Schritte (%1)</translation>
    </message>
    <message>
        <source>Left Alone (%1)</source>
        <translation>Belassen (%1)</translation>
    </message>
    <message>
        <source>Corrected Types (%1)</source>
        <translation>Korrigierte Typen (%1)</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Optionen…</translation>
    </message>
    <message>
        <source>Show the Step &amp;Behind the Selection</source>
        <translation>&amp;Schritt hinter der Auswahl zeigen</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::GraphCanvas</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>This graph has no nodes.</source>
        <translation>Dieser Graph hat keine Knoten.</translation>
    </message>
    <message>
        <source>&amp;Copy Name</source>
        <translation>Namen &amp;kopieren</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Verk&amp;leinern</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ins &amp;Fenster einpassen</translation>
    </message>
    <message>
        <source>Close Group</source>
        <translation>Gruppe schließen</translation>
    </message>
    <message>
        <source>Open Group</source>
        <translation>Gruppe öffnen</translation>
    </message>
    <message>
        <source>Close with Inner Groups</source>
        <translation>Mit inneren Gruppen schließen</translation>
    </message>
    <message>
        <source>Open with Inner Groups</source>
        <translation>Mit inneren Gruppen öffnen</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::GraphPair</name>
    <message>
        <source>Graph of the first model</source>
        <translation>Graph des ersten Modells</translation>
    </message>
    <message>
        <source>Graph of the second model</source>
        <translation>Graph des zweiten Modells</translation>
    </message>
    <message>
        <source>Back to the Outer Graph</source>
        <translation>Zurück zum äußeren Graphen</translation>
    </message>
    <message>
        <source>Choose Another Model…</source>
        <translation>Anderes Modell wählen…</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::GraphView</name>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>Graph wird angeordnet</translation>
    </message>
    <message>
        <source>Finding what folding removes</source>
        <translation>Faltbare Knoten werden gesucht</translation>
    </message>
    <message>
        <source>Saving the picture</source>
        <translation>Bild wird gespeichert</translation>
    </message>
    <message>
        <source>The model cannot be folded</source>
        <translation>Das Modell lässt sich nicht falten</translation>
    </message>
    <message numerus="yes">
        <source>Folding removes %n node(s).</source>
        <translation>
            <numerusform>Das Falten entfernt %n Knoten.</numerusform>
            <numerusform>Das Falten entfernt %n Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>Das Bild wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Z&amp;urück</translation>
    </message>
    <message>
        <source>&amp;Group by Name</source>
        <translation>Nach Namen &amp;gruppieren</translation>
    </message>
    <message>
        <source>Open All Groups</source>
        <translation>Alle Gruppen öffnen</translation>
    </message>
    <message>
        <source>Close All Groups</source>
        <translation>Alle Gruppen schließen</translation>
    </message>
    <message>
        <source>Show &amp;Attributes</source>
        <translation>&amp;Attribute zeigen</translation>
    </message>
    <message>
        <source>Show &amp;Weights</source>
        <translation>Ge&amp;wichte zeigen</translation>
    </message>
    <message>
        <source>Show &amp;Names</source>
        <translation>&amp;Namen zeigen</translation>
    </message>
    <message>
        <source>Show &amp;Shapes</source>
        <translation>&amp;Formen zeigen</translation>
    </message>
    <message>
        <source>Left to &amp;Right</source>
        <translation>Von links nach &amp;rechts</translation>
    </message>
    <message>
        <source>Show &amp;Minimap</source>
        <translation>&amp;Minikarte zeigen</translation>
    </message>
    <message>
        <source>Mouse W&amp;heel Zooms</source>
        <translation>Mau&amp;srad zoomt</translation>
    </message>
    <message>
        <source>Mark What Folding Removes</source>
        <translation>Markieren, was das Falten entfernt</translation>
    </message>
    <message>
        <source>Trace &amp;Upstream</source>
        <translation>&amp;Vorgänger verfolgen</translation>
    </message>
    <message>
        <source>Trace &amp;Downstream</source>
        <translation>&amp;Nachfolger verfolgen</translation>
    </message>
    <message>
        <source>Model &amp;Properties</source>
        <translation>Modell&amp;eigenschaften</translation>
    </message>
    <message>
        <source>Save &amp;Graph as Picture…</source>
        <translation>Graph als B&amp;ild speichern…</translation>
    </message>
    <message>
        <source>Save &amp;Visible Part as Picture…</source>
        <translation>Sichtbaren &amp;Teil als Bild speichern…</translation>
    </message>
    <message>
        <source>Graph &amp;Display</source>
        <translation>Graph&amp;anzeige</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>&amp;Gruppen</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>Graph tools</source>
        <translation>Graphwerkzeuge</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Grouped</source>
        <translation>Gruppiert</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>Show every node (%1)</source>
        <translation>Alle Knoten zeigen (%1)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1 %</translation>
    </message>
    <message>
        <source>Graph Options</source>
        <translation>Graphoptionen</translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation>In %1 wechseln</translation>
    </message>
    <message>
        <source>Show Values</source>
        <translation>Werte zeigen</translation>
    </message>
    <message>
        <source>Show in Storage</source>
        <translation>In der Speicheransicht zeigen</translation>
    </message>
    <message>
        <source>Save as Picture</source>
        <translation>Als Bild speichern</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>%1 elements around %2, with NaN</source>
        <translation>%1 Elemente um %2, mit NaN</translation>
    </message>
    <message>
        <source>%1 elements around %2, from %3 to %4</source>
        <translation>%1 Elemente um %2, von %3 bis %4</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>%1 equal to %2</source>
        <translation>%1 gleich %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>No finite values</source>
        <translation>Keine endlichen Werte</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Most: %1</source>
        <translation>Am häufigsten: %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::JournalModel</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Sorts in the order of folding</source>
        <translation>Sortiert in der Reihenfolge des Faltens</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Nodes before and after the step</source>
        <translation>Knoten vor und nach dem Schritt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The size of the values that the step made or dropped</source>
        <translation>Die Größe der Werte, die der Schritt erzeugt oder verworfen hat</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Bytes that the step added to the model, less those that it freed</source>
        <translation>Bytes, die der Schritt dem Modell hinzugefügt hat, abzüglich der freigegebenen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The largest difference from ONNX Runtime&apos;s value. Sorts by mark first.</source>
        <translation>Die größte Abweichung vom Wert der ONNX Runtime. Sortiert zuerst nach Markierung.</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::JournalPage</name>
    <message>
        <source>Filter by name, operator or type</source>
        <translation>Nach Name, Operator oder Typ filtern</translation>
    </message>
    <message>
        <source>Fold steps</source>
        <translation>Folding-Schritte</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Nichts passt zum Filter</translation>
    </message>
    <message>
        <source>Nothing from this pass</source>
        <translation>Nichts aus diesem Pass</translation>
    </message>
    <message>
        <source>Click its card again to see all passes.</source>
        <translation>Klicken Sie erneut auf seine Karte, um alle Passes zu sehen.</translation>
    </message>
    <message>
        <source>There was nothing to fold</source>
        <translation>Es gab nichts zu falten</translation>
    </message>
    <message>
        <source>Pinning sizes or changing the options may let more fold.</source>
        <translation>Mit festgelegten Größen oder anderen Optionen lässt sich vielleicht mehr falten.</translation>
    </message>
    <message>
        <source>Nothing was left alone</source>
        <translation>Nichts wurde belassen</translation>
    </message>
    <message>
        <source>Every node that could be folded was.</source>
        <translation>Jeder faltbare Knoten wurde gefaltet.</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::MainWindow</name>
    <message>
        <source>Nothing was selected</source>
        <translation>Nichts wurde ausgewählt</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Gefaltet</translation>
    </message>
    <message>
        <source>Making the example</source>
        <translation>Beispiel wird erzeugt</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Its values cannot be shown or exported until you reload.</source>
        <translation>%1 wurde auf dem Datenträger geändert. Die Werte lassen sich erst nach dem Neuladen zeigen oder exportieren.</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. Its values cannot be shown or exported.</source>
        <translation>%1 wurde verschoben oder gelöscht. Die Werte lassen sich weder zeigen noch exportieren.</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>The example could not be made</source>
        <translation>Das Beispiel konnte nicht erzeugt werden</translation>
    </message>
    <message>
        <source>Fold Not Exported</source>
        <translation>Folding nicht exportiert</translation>
    </message>
    <message>
        <source>The folded model has not been exported.</source>
        <translation>Das gefaltete Modell wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>The original file is unchanged. If you go on, the fold is lost.</source>
        <translation>Die Originaldatei ist unverändert. Wenn Sie fortfahren, geht das Folding verloren.</translation>
    </message>
    <message>
        <source>&amp;Discard Fold</source>
        <translation>Folding &amp;verwerfen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>Co&amp;mpare…</source>
        <translation>&amp;Vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Pin Sizes…</source>
        <translation>&amp;Größen festlegen…</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>&amp;Falten</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Verifizieren</translation>
    </message>
    <message>
        <source>Pin Sizes</source>
        <translation>Größen festlegen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open in &amp;New Window…</source>
        <translation>In &amp;neuem Fenster öffnen…</translation>
    </message>
    <message>
        <source>&amp;Close Model</source>
        <translation>Modell &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo Fold</source>
        <translation>Folding &amp;rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo Fold</source>
        <translation>Folding &amp;wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>&amp;Bereiche zurücksetzen</translation>
    </message>
    <message>
        <source>F&amp;old</source>
        <translation>&amp;Folding</translation>
    </message>
    <message>
        <source>&amp;Switch Between Original and Folded</source>
        <translation>&amp;Zwischen Original und Gefaltet wechseln</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>&amp;Protokoll zeigen</translation>
    </message>
    <message>
        <source>&amp;About OnnxLens</source>
        <translation>Über &amp;OnnxLens</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::MissingDataBanner</name>
    <message>
        <source>Choose the Folder That Holds the Data Files</source>
        <translation>Ordner mit den Datendateien wählen</translation>
    </message>
    <message>
        <source>Locate Data…</source>
        <translation>Daten suchen…</translation>
    </message>
    <message>
        <source>Some weights cannot be read: %1.</source>
        <translation>Einige Gewichte sind nicht lesbar: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n data file(s) cannot be read. For one, %1.</source>
        <translation>
            <numerusform>%n Datendatei ist nicht lesbar: %1.</numerusform>
            <numerusform>%n Datendateien sind nicht lesbar. Zum Beispiel: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::OriginList</name>
    <message>
        <source>Made from</source>
        <translation>Entstanden aus</translation>
    </message>
    <message>
        <source>&amp;Go to the Step That Made It</source>
        <translation>Zum &amp;erzeugenden Schritt</translation>
    </message>
    <message>
        <source>Show in &amp;Storage</source>
        <translation>In der &amp;Speicheransicht zeigen</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Double-click to go to that step.</source>
        <translation>Ein Doppelklick führt zu diesem Schritt.</translation>
    </message>
    <message>
        <source>Double-click to show it in Storage.</source>
        <translation>Ein Doppelklick zeigt ihn in der Speicheransicht.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Stored in the original</source>
        <translation>Im Original gespeichert</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::OutlineView</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::PassStrip</name>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Gefaltet</translation>
    </message>
    <message>
        <source>Run the pass %1</source>
        <translation>Pass „%1“ ausführen</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>nothing to do</source>
        <translation>nichts zu tun</translation>
    </message>
    <message>
        <source>%1, %2 removed, %3</source>
        <translation>%1, %2 entfernt, %3</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::PinsDialog</name>
    <message>
        <source>Pin Sizes</source>
        <translation>Größen festlegen</translation>
    </message>
    <message>
        <source>Every input of this model already has a fixed shape, so there is nothing to pin.</source>
        <translation>Jede Eingabe dieses Modells hat schon eine feste Form, also gibt es nichts festzulegen.</translation>
    </message>
    <message>
        <source>A pinned size shows in the inferred shapes and lets more of the model fold. The folded model then accepts only that size.</source>
        <translation>Eine festgelegte Größe erscheint in den abgeleiteten Formen und macht mehr vom Modell faltbar. Das gefaltete Modell nimmt dann nur diese Größe an.</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>Alle &amp;freigeben</translation>
    </message>
    <message>
        <source>Named sizes</source>
        <translation>Benannte Größen</translation>
    </message>
    <message>
        <source>any size</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Whole inputs, written like 1x3x640x640</source>
        <translation>Ganze Eingaben, geschrieben wie 1x3x640x640</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::PreviewPane</name>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>%n weitere Datei</numerusform>
            <numerusform>%n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>Zu schreibende Dateien</translation>
    </message>
    <message>
        <source>This replaces the open model: %1.</source>
        <translation>Das ersetzt das geöffnete Modell: %1.</translation>
    </message>
    <message>
        <source>This replaces %1.</source>
        <translation>Das ersetzt %1.</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Kept inline, where runtimes need them: %n tensor(s)</source>
        <translation>
            <numerusform>Inline belassen, wo Runtimes ihn brauchen: %n Tensor</numerusform>
            <numerusform>Inline belassen, wo Runtimes sie brauchen: %n Tensoren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more note(s)</source>
        <translation>
            <numerusform>und %n weiterer Hinweis</numerusform>
            <numerusform>und %n weitere Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>No longer used by this model, and left in place: %1</source>
        <translation>Von diesem Modell nicht mehr genutzt und unverändert belassen: %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ProblemFinder</name>
    <message>
        <source>Verifying checksums</source>
        <translation>Prüfsummen werden geprüft</translation>
    </message>
    <message>
        <source>Cannot check the model</source>
        <translation>Das Modell lässt sich nicht prüfen</translation>
    </message>
    <message>
        <source>Cannot verify the checksums</source>
        <translation>Die Prüfsummen lassen sich nicht prüfen</translation>
    </message>
    <message>
        <source>Every data file that could be read has its stated checksum</source>
        <translation>Jede lesbare Datendatei hat die angegebene Prüfsumme</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ProblemListModel</name>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Advice: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ProblemsView</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problem tools</source>
        <translation>Problemwerkzeuge</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Show in Graph</source>
        <translation>Im Graphen zeigen</translation>
    </message>
    <message>
        <source>Show in Storage</source>
        <translation>In der Speicheransicht zeigen</translation>
    </message>
    <message>
        <source>Locate Data…</source>
        <translation>Daten suchen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Verify Checksums</source>
        <translation>Prüfsummen prüfen</translation>
    </message>
    <message>
        <source>Read each data file for which the model states a checksum</source>
        <translation>Jede Datendatei lesen, für die das Modell eine Prüfsumme nennt</translation>
    </message>
    <message>
        <source>Errors (%1)</source>
        <translation>Fehler (%1)</translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>Checking the model…</source>
        <translation>Modell wird geprüft…</translation>
    </message>
    <message>
        <source>No model is open</source>
        <translation>Kein Modell geöffnet</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Keine Probleme gefunden</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>Keine Fehler</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>Keine Hinweise</translation>
    </message>
    <message>
        <source>The data files, tensors, graph, operators and shapes were checked.</source>
        <translation>Datendateien, Tensoren, Graph, Operatoren und Formen wurden geprüft.</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::SliceBar</name>
    <message>
        <source>Whole</source>
        <translation>Ganz</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Axis of the rows</source>
        <translation>Achse der Zeilen</translation>
    </message>
    <message>
        <source>Axis of the columns</source>
        <translation>Achse der Spalten</translation>
    </message>
    <message>
        <source>Pick axis</source>
        <translation>Achse wählen</translation>
    </message>
    <message>
        <source>axis %1 (%2)</source>
        <translation>Achse %1 (%2)</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Achse %1</translation>
    </message>
    <message>
        <source>Position along axis %1</source>
        <translation>Position auf Achse %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 → %2 nodes</source>
        <translation>%1 → %2 Knoten</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of shapes known</source>
        <translation>%1 % der Formen bekannt</translation>
    </message>
    <message>
        <source>pinned: %1</source>
        <translation>festgelegt: %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StepDetail</name>
    <message>
        <source>&amp;Veto</source>
        <translation>A&amp;usnehmen</translation>
    </message>
    <message>
        <source>Show in &amp;Graph</source>
        <translation>Im &amp;Graphen zeigen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Keep this node as it is, and fold again (Del)</source>
        <translation>Diesen Knoten unverändert lassen und erneut falten (Entf)</translation>
    </message>
    <message>
        <source>The value that went into the step, against the value that came out</source>
        <translation>Der Wert vor dem Schritt gegen den Wert danach</translation>
    </message>
    <message>
        <source>What ONNX Runtime computes from the original, against the folded value</source>
        <translation>Was ONNX Runtime aus dem Original berechnet, gegen den gefalteten Wert</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Fold Anyway</source>
        <translation>Trotzdem falten</translation>
    </message>
    <message>
        <source>Lift the Veto</source>
        <translation>Ausnahme aufheben</translation>
    </message>
    <message>
        <source>Fold Quantized Weights</source>
        <translation>Quantisierte Gewichte falten</translation>
    </message>
    <message>
        <source>Freeze Initializers</source>
        <translation>Initializer einfrieren</translation>
    </message>
    <message>
        <source>Left as it is</source>
        <translation>Unverändert belassen</translation>
    </message>
    <message>
        <source>Computed by</source>
        <translation>Berechnet von</translation>
    </message>
    <message numerus="yes">
        <source>%n constant(s)</source>
        <translation>
            <numerusform>%n Konstante</numerusform>
            <numerusform>%n Konstanten</numerusform>
        </translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>No output needs it.</source>
        <translation>Keine Ausgabe braucht es.</translation>
    </message>
    <message>
        <source>What used it now reads an equal value that was already there.</source>
        <translation>Was es genutzt hat, liest nun einen gleichen, schon vorhandenen Wert.</translation>
    </message>
    <message>
        <source>This step computed no value, so there is none to check. Verify tests the whole model.</source>
        <translation>Dieser Schritt hat keinen Wert berechnet, also gibt es nichts zu prüfen. „Verifizieren“ testet das ganze Modell.</translation>
    </message>
    <message>
        <source>Waiting for the check against ONNX Runtime.</source>
        <translation>Warten auf die Prüfung gegen ONNX Runtime.</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>Nicht geprüft.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a mark, then its explanation</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>ONNX Runtime</source>
        <translation>ONNX Runtime</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Gefaltet</translation>
    </message>
    <message>
        <source>No values</source>
        <translation>Keine Werte</translation>
    </message>
    <message>
        <source>This step changed only the graph.</source>
        <translation>Dieser Schritt hat nur den Graphen geändert.</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Prüfung: %1</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StorageForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Single file</source>
        <translation>Eine Datei</translation>
    </message>
    <message>
        <source>Memory-mappable</source>
        <translation>Memory-Mapping</translation>
    </message>
    <message>
        <source>Transformers.js</source>
        <translation>Transformers.js</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>External from</source>
        <translation>Extern ab</translation>
    </message>
    <message>
        <source>Tensors of at least this size go into data files</source>
        <translation>Tensoren ab dieser Größe kommen in Datendateien</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Large tensors start on a multiple of this</source>
        <translation>Große Tensoren beginnen bei einem Vielfachen hiervon</translation>
    </message>
    <message>
        <source>Align above</source>
        <translation>Ausrichten über</translation>
    </message>
    <message>
        <source>Smaller tensors start on a multiple of 64 bytes</source>
        <translation>Kleinere Tensoren beginnen bei einem Vielfachen von 64 Bytes</translation>
    </message>
    <message>
        <source>Shard size</source>
        <translation>Shard-Größe</translation>
    </message>
    <message>
        <source>The most that one data file may hold</source>
        <translation>So viel darf eine Datendatei höchstens fassen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Inline if the model is inline and fits, otherwise external as it is now</source>
        <translation>Inline, wenn das Modell inline ist und hineinpasst, sonst extern wie bisher</translation>
    </message>
    <message>
        <source>Every tensor inside the model file, which must stay under 2 GiB</source>
        <translation>Alle Tensoren in der Modelldatei, die unter 2 GiB bleiben muss</translation>
    </message>
    <message>
        <source>One data file, aligned so that every system can map the weights</source>
        <translation>Eine Datendatei, so ausgerichtet, dass jedes System die Gewichte einblenden kann</translation>
    </message>
    <message>
        <source>Shards of at most 2 GB, named as Transformers.js expects</source>
        <translation>Shards von höchstens 2 GB, benannt wie von Transformers.js erwartet</translation>
    </message>
    <message>
        <source>Tensors go</source>
        <translation>Ablage der Tensoren</translation>
    </message>
    <message>
        <source>As in the source</source>
        <translation>Wie in der Quelle</translation>
    </message>
    <message>
        <source>Inline</source>
        <translation>Inline</translation>
    </message>
    <message>
        <source>In one data file</source>
        <translation>In einer Datendatei</translation>
    </message>
    <message>
        <source>In shards</source>
        <translation>In Shards</translation>
    </message>
    <message>
        <source>In a file each</source>
        <translation>In je einer Datei</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>Datendatei</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::StorageView</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Filter tensors</source>
        <translation>Tensoren filtern</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Dezimal</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Byte map tools</source>
        <translation>Werkzeuge der Bytekarte</translation>
    </message>
    <message>
        <source>Byte map</source>
        <translation>Bytekarte</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>Offsets</translation>
    </message>
    <message>
        <source>Totals tools</source>
        <translation>Werkzeuge der Summen</translation>
    </message>
    <message>
        <source>Size by</source>
        <translation>Größe nach</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Tensor table tools</source>
        <translation>Werkzeuge der Tensortabelle</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
    <message>
        <source>Show &amp;Values</source>
        <translation>&amp;Werte zeigen</translation>
    </message>
    <message>
        <source>Show in &amp;Graph</source>
        <translation>Im &amp;Graphen zeigen</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>Nach dieser Spalte &amp;sortieren</translation>
    </message>
    <message>
        <source>Cannot list the tensors</source>
        <translation>Die Tensoren lassen sich nicht auflisten</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tensor(s) · %2</source>
        <translation>
            <numerusform>%1 von %n Tensor · %2</numerusform>
            <numerusform>%1 von %n Tensoren · %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) · %1</source>
        <translation>
            <numerusform>%n Tensor · %1</numerusform>
            <numerusform>%n Tensoren · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No tensor matches</source>
        <translation>Kein Tensor passt</translation>
    </message>
    <message>
        <source>The filter looks at names, types, shapes, files and the nodes that use a tensor.</source>
        <translation>Der Filter berücksichtigt Namen, Typen, Formen, Dateien und die Knoten, die einen Tensor nutzen.</translation>
    </message>
    <message>
        <source>This model stores no tensors</source>
        <translation>Dieses Modell speichert keine Tensoren</translation>
    </message>
    <message>
        <source>Weights and constants would be listed here.</source>
        <translation>Gewichte und Konstanten würden hier aufgelistet.</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Cannot save the table</source>
        <translation>Die Tabelle lässt sich nicht speichern</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorPane</name>
    <message>
        <source>Value at the cursor</source>
        <translation>Wert am Cursor</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Empty tensor</source>
        <translation>Leerer Tensor</translation>
    </message>
    <message>
        <source>One of its sizes is 0, so it has no elements.</source>
        <translation>Eine seiner Größen ist 0, daher hat er keine Elemente.</translation>
    </message>
    <message>
        <source>The values cannot be read</source>
        <translation>Die Werte sind nicht lesbar</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorPanel</name>
    <message>
        <source>Dequantized</source>
        <translation>Dequantisiert</translation>
    </message>
    <message>
        <source>Show the real numbers that the weight stands for</source>
        <translation>Die reellen Zahlen zeigen, für die das Gewicht steht</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Show it beside the tensor that it was folded from</source>
        <translation>Neben dem Tensor zeigen, aus dem er gefaltet wurde</translation>
    </message>
    <message>
        <source>Tensor of the node</source>
        <translation>Tensor des Knotens</translation>
    </message>
    <message>
        <source>Computing the value</source>
        <translation>Wert wird berechnet</translation>
    </message>
    <message>
        <source>%1 (indices)</source>
        <translation>%1 (Indizes)</translation>
    </message>
    <message>
        <source>This node reads no weights</source>
        <translation>Dieser Knoten liest keine Gewichte</translation>
    </message>
    <message>
        <source>No tensor is selected</source>
        <translation>Kein Tensor ausgewählt</translation>
    </message>
    <message>
        <source>Select a weight, a constant or a node that has one to see its values.</source>
        <translation>Wählen Sie ein Gewicht, eine Konstante oder einen Knoten damit, um die Werte zu sehen.</translation>
    </message>
    <message>
        <source>sparse, %1 stored</source>
        <translation>sparse, %1 gespeichert</translation>
    </message>
    <message>
        <source>computed from constants</source>
        <translation>aus Konstanten berechnet</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The value cannot be shown</source>
        <translation>Der Wert lässt sich nicht zeigen</translation>
    </message>
    <message>
        <source>This value is not constant</source>
        <translation>Dieser Wert ist nicht konstant</translation>
    </message>
    <message>
        <source>It exists only while the model runs.</source>
        <translation>Er existiert nur, während das Modell läuft.</translation>
    </message>
    <message>
        <source>dequantized from %1</source>
        <translation>dequantisiert aus %1</translation>
    </message>
    <message>
        <source>What the fold read, and what it made</source>
        <translation>Was das Falten gelesen und was es erzeugt hat</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorTableModel</name>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>The bytes are not one plain range of a file.</source>
        <translation>Die Bytes sind kein einfacher zusammenhängender Bereich einer Datei.</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Genutzt von</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TensorViewer</name>
    <message>
        <source>No tensor</source>
        <translation>Kein Tensor</translation>
    </message>
    <message>
        <source>Tensor viewer</source>
        <translation>Tensoransicht</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy Index</source>
        <translation>Index kopieren</translation>
    </message>
    <message>
        <source>Go to Index</source>
        <translation>Gehe zu Index</translation>
    </message>
    <message>
        <source>Show Bits in Hexadecimal</source>
        <translation>Bits hexadezimal zeigen</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation>Vorige Abweichung</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>Nächste Abweichung</translation>
    </message>
    <message>
        <source>Worst Difference</source>
        <translation>Größte Abweichung</translation>
    </message>
    <message>
        <source>Save as .npy…</source>
        <translation>Als .npy speichern…</translation>
    </message>
    <message>
        <source>Tensor tools</source>
        <translation>Tensorwerkzeuge</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>Gehe zu Index</translation>
    </message>
    <message>
        <source>One index for each axis, such as 12, 7, or one flat index (G)</source>
        <translation>Ein Index je Achse, etwa 12, 7, oder ein flacher Index (G)</translation>
    </message>
    <message>
        <source>The shapes differ, so there is nothing to subtract</source>
        <translation>Die Formen unterscheiden sich, daher gibt es keine Differenz</translation>
    </message>
    <message>
        <source>Text and numbers cannot be subtracted</source>
        <translation>Text und Zahlen lassen sich nicht subtrahieren</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Within tolerance: %1</source>
        <translation>In der Toleranz: %1</translation>
    </message>
    <message>
        <source>At most %1 values can be copied. Save the tensor instead.</source>
        <translation>Höchstens %1 Werte lassen sich kopieren. Speichern Sie stattdessen den Tensor.</translation>
    </message>
    <message>
        <source>Save Tensor</source>
        <translation>Tensor speichern</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy-Arrays (*.npy)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1 as %2, since NumPy has no %3.</source>
        <translation>%1 als %2 gespeichert, da NumPy kein %3 hat.</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TotalsModel</name>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1 %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s)</source>
        <translation>
            <numerusform>%n Tensor</numerusform>
            <numerusform>%n Tensoren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::TotalsView</name>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::ValueGrid</name>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::VerifyPage</name>
    <message>
        <source>Outputs and inputs</source>
        <translation>Ausgaben und Eingaben</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Go to the Step</source>
        <translation>Zum Schritt</translation>
    </message>
    <message>
        <source>Use a .npy File…</source>
        <translation>.npy-Datei verwenden…</translation>
    </message>
    <message>
        <source>Take the chosen input from a file of yours</source>
        <translation>Die gewählte Eingabe aus einer eigenen Datei nehmen</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Generate values for the chosen input in place of its file, or other values if it has none</source>
        <translation>Werte für die gewählte Eingabe statt ihrer Datei erzeugen, oder andere Werte, wenn sie keine hat</translation>
    </message>
    <message>
        <source>Running both models in ONNX Runtime…</source>
        <translation>Beide Modelle laufen in ONNX Runtime…</translation>
    </message>
    <message>
        <source>Runs the original and the folded model on the same inputs, and compares every output.</source>
        <translation>Führt das Original und das gefaltete Modell mit denselben Eingaben aus und vergleicht jede Ausgabe.</translation>
    </message>
    <message>
        <source>The step behind it: %1 (%2)</source>
        <translation>Der Schritt dahinter: %1 (%2)</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Each output will show here as original, folded and difference.</source>
        <translation>Jede Ausgabe erscheint hier als Original, gefaltet und Differenz.</translation>
    </message>
    <message>
        <source>No value was given for this input</source>
        <translation>Für diese Eingabe wurde kein Wert angegeben</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Gefaltet</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>Values for %1</source>
        <translation>Werte für %1</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy-Arrays (*.npy)</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::VerifyRows</name>
    <message>
        <source>First value that diverges</source>
        <translation>Erster abweichender Wert</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Erzeugt</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::WelcomePage</name>
    <message>
        <source>Recent models</source>
        <translation>Zuletzt geöffnete Modelle</translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>See where every byte of a model lives, fold it, and check each folded value.</source>
        <translation>Sehen Sie, wo jedes Byte eines Modells liegt, falten Sie es und prüfen Sie jeden gefalteten Wert.</translation>
    </message>
    <message>
        <source>Or drop an .onnx file on this window.</source>
        <translation>Oder ziehen Sie eine .onnx-Datei auf dieses Fenster.</translation>
    </message>
</context>
<context>
    <name>onnxlens::gui::Workspace</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Fold Review</source>
        <translation>Folding-Prüfung</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>G&amp;liederung</translation>
    </message>
    <message>
        <source>&amp;Tensor</source>
        <translation>&amp;Tensor</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>&amp;Details</translation>
    </message>
</context>
</TS>
