#pragma once

#include "io/wire_writer.h"
#include "model/type.h"

namespace onnxlens {

/// Reads a TypeProto. `rest` gets what the type cannot hold, and stays equal to a default one if there is nothing.
DeclaredType decodeType(const wire::Parts& message, TypeRest& rest);
DeclaredType decodeType(const wire::Parts& message);

/// Writes a TypeProto, with the parts of `rest` that still have a place in `type`.
void encodeType(wire::Writer& writer, wire::Tag tag, const DeclaredType& type, const TypeRest& rest = {});

} // namespace onnxlens
