#include "views/common/arithmetic.h"

#include <muParser.h>

#include <cmath>

namespace playbench {

std::optional<double> evaluateArithmetic(const QString& text)
{
    try {
        mu::Parser parser;
        parser.SetExpr(text.toStdString());
        const double number = parser.Eval();
        // To the parser "1,5" is a list of two results.
        if (parser.GetNumResults() != 1 || !std::isfinite(number)) {
            return std::nullopt;
        }
        // Drops the rounding error of 0.1 * 3.
        return QString::number(number, 'g', std::numeric_limits<double>::digits10).toDouble();
    } catch (const mu::ParserError&) {
        return std::nullopt;
    }
}

} // namespace playbench
