#pragma once

#include "views/cqb/area_selection.h"
#include "views/cqb/tools.h"

#include <QPainter>

namespace playbench::cqb {

/// One press, move and release of the left button with a tool.
class PlanDrag {
public:
    /// What a drag works on.
    struct Bench {
        Playback& playback;
        AreaSelection& area;
        /// `change` gives how far the map's tiles moved, and the camera follows so that nothing seems to.
        std::function<Int2(const std::function<Int2(Document&)>& change)> editMap;
    };

    PlanDrag(Bench bench, Int2 start) : m_bench(std::move(bench)), m_start(start), m_end(start) {}
    PlanDrag(const PlanDrag&) = delete;
    PlanDrag& operator=(const PlanDrag&) = delete;
    virtual ~PlanDrag() = default;

    void dragTo(Int2 tile)
    {
        if (std::exchange(m_end, tile) != tile) {
            moved();
        }
    }

    virtual void finish() {}
    /// In the world's pixels, with the pen and brush of a preview.
    virtual void paint(QPainter& /*painter*/) const {}
    /// The rectangle's size, where that is worth showing.
    [[nodiscard]] virtual std::optional<Int2> size() const { return std::nullopt; }

protected:
    virtual void moved() {}

    [[nodiscard]] const Bench& bench() const { return m_bench; }
    [[nodiscard]] Int2 start() const { return m_start; }
    [[nodiscard]] Int2 end() const { return m_end; }
    void restartAt(Int2 tile) { m_start = m_end = tile; }

private:
    Bench m_bench;
    Int2 m_start;
    Int2 m_end;
};

/// Does what the press alone does, and gives the drag that may follow. Null leaves the press to the canvas.
[[nodiscard]] std::unique_ptr<PlanDrag> beginDrag(const PlanDrag::Bench& bench, const ToolBox& tools, Int2 tile,
                                                  std::optional<int> actor);

/// Where a floating clip lies with the pointer on a tile.
[[nodiscard]] Region regionUnder(const Document& clip, Int2 pointer);

} // namespace playbench::cqb
