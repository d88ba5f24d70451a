#pragma once

// What there is to say about a node, a value, a tensor, a group or a model.

#include "layout/flow.h"
#include "layout/operators.h"
#include "shape/inference.h"

#include <optional>
#include <string>
#include <vector>

namespace onnxlens {

/// Where a detail leads. At most one is set.
struct DetailLink {
    Subject subject;
    TensorId tensor;
    GraphId graph;
    /// A search.
    std::string query;
    /// To the fold step that made the selected tensor.
    bool isFoldStep = false;

    explicit operator bool() const { return subject || tensor || graph || !query.empty() || isFoldStep; }
};

struct Detail {
    Message label;
    Message text;
    DetailLink link;
    /// Lines under the text.
    std::vector<Message> notes;
    /// A last line, on what is wrong or unknown.
    Message warning;
};

struct DetailSection {
    Message title;
    std::vector<Detail> details;
    /// How many more there are than were asked for.
    std::size_t omitted = 0;
};

struct Details {
    Message title;
    Message subtitle;
    std::optional<Category> category;
    /// None is empty.
    std::vector<DetailSection> sections;
    std::optional<OperatorDoc> documentation;
};

struct DetailsRequest {
    const Snapshot& model;
    /// May be null.
    const Inference* shapes = nullptr;
    std::size_t mostPerSection = 40;
};

/// These read the small tensors whose values they give.
Details detailsOf(const DetailsRequest& request, NodeId node);
Details detailsOf(const DetailsRequest& request, ValueId value);
Details detailsOf(const DetailsRequest& request, TensorId tensor);
Details detailsOf(const DetailsRequest& request, const Flow& flow, GroupId group);
/// The model, with the inputs and outputs of one of its graphs.
Details detailsOf(const DetailsRequest& request, GraphId graph);

/// A few lines for a tooltip. They read no file.
std::vector<Message> glanceAt(const Flow& flow, Subject subject, const Inference* shapes);
std::vector<Message> glanceAt(const Flow& flow, GroupId group);

} // namespace onnxlens
