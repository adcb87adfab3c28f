#include "core/splat/own_painter.h"

#include "core/splat/painter.h"

namespace playbench::splat {

Painter& OwnPainter::on(const Level& level)
{
    if (!m_painter) {
        m_painter = std::make_shared<Painter>(level);
    }
    return *m_painter;
}

} // namespace playbench::splat
