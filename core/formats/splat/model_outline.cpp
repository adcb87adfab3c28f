#include "core/formats/splat/model_outline.h"

#include "core/base/json_events.h"
#include "core/catalog/read_document.h"
#include "core/splat/document.h"

#include <algorithm>

namespace playbench::splat {
namespace {

/// Adds up each node's subtree once, so that nodes which multiply each other cost no time.
class SubtreeAdder {
public:
    struct Sum {
        ModelOutline::Mesh size;
        double nodes = 0;
        std::size_t levels = 0;
    };

    explicit SubtreeAdder(const ModelOutline& outline) : m_outline(outline) {}

    Result<Sum> sumOf(ModelOutline::Id id, std::size_t depth)
    {
        if (const auto known = m_sums.find(id); known != m_sums.end()) {
            return checkModelNesting(depth + known->second.levels).map([&] { return known->second; });
        }
        const auto node = m_outline.nodes.find(id);
        return checkModelNesting(depth + 1)
            .and_then([&] { return node == m_outline.nodes.end() ? Sum() : sumBelow(node->second, depth + 1); })
            .map([&](const Sum& below) { return m_sums[id] = {below.size, below.nodes + 1, below.levels + 1}; });
    }

    Result<Sum> sumBelow(const ModelOutline::Node& node, std::size_t depth)
    {
        Sum sum;
        const auto add = [&](const Sum& more) {
            sum = {{sum.size.triangles + more.size.triangles, sum.size.corners + more.size.corners},
                   sum.nodes + more.nodes,
                   std::max(sum.levels, more.levels)};
        };
        for (const ModelOutline::Id id : node.meshes) {
            const auto mesh = m_outline.meshes.find(id);
            add(mesh == m_outline.meshes.end() ? Sum() : Sum{mesh->second});
        }
        for (const ModelOutline::Id child : node.children) {
            if (const Status added = sumOf(child, depth).map(add); !added) {
                return fail(added.error());
            }
        }
        return sum;
    }

private:
    const ModelOutline& m_outline;
    std::map<ModelOutline::Id, Sum> m_sums;
};

} // namespace

Status checkModelSize(ModelOutline::Mesh size)
{
    return size.triangles > mostTriangles || size.corners > 3 * mostTriangles
               ? fail("the model has more than the limit of 2,000,000 triangles")
               : Status();
}

Status checkModelNodes(double count)
{
    constexpr double mostNodes = 250'000;
    return count > mostNodes ? fail("the model has more than the limit of 250,000 nodes") : Status();
}

Status checkModelNesting(std::size_t levels)
{
    return levels > maxJsonNesting
               ? fail("the model's parts hold themselves, or are nested deeper than the limit of 64 levels")
               : Status();
}

Status checkModelLimits(const ModelOutline& outline)
{
    SubtreeAdder adder(outline);
    // Skins and animations lead the library to nodes outside the scene too.
    for (const auto& [id, node] : outline.nodes) {
        if (const auto sum = adder.sumOf(id, 0); !sum) {
            return fail(sum.error());
        }
    }
    return adder.sumBelow(outline.scene, 0)
        .and_then([](const SubtreeAdder::Sum& sum) {
            return checkModelSize(sum.size).and_then([&] { return checkModelNodes(sum.nodes); });
        })
        .and_then(
            [&] { return checkDocumentSize(static_cast<std::uintmax_t>(std::min(outline.unpackedBytes, 1e18))); });
}

Result<ModelOutline> outlineOfObj(std::string_view text)
{
    ModelOutline outline{.scene = {.meshes = {0}}};
    double& triangles = outline.meshes[0].triangles;
    std::size_t words = 0;
    bool isFace = false;
    char last = '\n';
    for (const char letter : text) {
        if (letter == '\n' || letter == '\r' || letter == '#') {
            words = letter == '#' ? 1 : 0;
            isFace = false;
        } else if (letter > ' ' && last <= ' ') {
            isFace = ++words == 1 ? letter == 'f' : isFace;
            triangles += isFace && words > 3 ? 1 : 0;
        }
        last = letter;
    }
    return outline;
}

} // namespace playbench::splat
