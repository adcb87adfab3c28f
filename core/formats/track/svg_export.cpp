#include "core/formats/exporter_list.h"
#include "core/formats/track/exporting.h"
#include "core/formats/utf8.h"
#include "core/track/constellation.h"
#include "core/track/track_lab.h"

namespace playbench::track {
namespace {

// Each kind's core has a shape of its own as well as a colour, as on the stage.
constexpr std::string_view svgDefinitions = R"(<style>
.normal{color:#56b4e9}.gravity{color:#e69f00}.split{color:#00b886}.blackHole{color:#dc84b6}
.ring,.sweep,.phrase{fill:none;stroke:currentColor}.ring{stroke-width:.022;opacity:.3}
.sweep{stroke-width:.05;stroke-linecap:round}.split .sweep{stroke-dasharray:.15 .12}
.phrase{stroke:#f0e442;stroke-width:.04}.marker{fill:#e4e8f0}
.hop{stroke:#e4e8f0;stroke-width:.03;opacity:.45}.rest{stroke-width:.07;stroke-dasharray:.03 .08}
</style>
<defs>
<circle id="normal" r=".13" fill="currentColor"/>
<path id="gravity" d="M0 .23 .2-.13H-.2Z" fill="currentColor"/>
<path id="split" d="M-.13 0h0M.13 0h0" stroke="currentColor" stroke-width=".2" stroke-linecap="round"/>
<circle id="blackHole" r=".24" fill="#000" stroke="currentColor" stroke-width=".05"/>
</defs>
)";

std::string xmlText(const std::string& text)
{
    std::string escaped;
    for (const char letter : onOneLine(text)) {
        if (letter == '<' || letter == '>' || letter == '&') {
            escaped += fmt::format("&#{};", static_cast<int>(letter));
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

/// SVG's y points down.
Vec2 flipped(Vec2 point)
{
    return {point.x, 0.0 - point.y};
}

void printStar(TextWriter& text, const Star& star, const Star* next)
{
    const Vec2 centre = flipped(star.centre);
    const Vec2 entry = flipped(star.pointAt(0)) - centre;
    const Vec2 marker = flipped(star.pointAt(1)) - centre;
    const char* kind = choiceOf(star.kind).key;
    text.print(R"svg(<g class="{}" transform="translate({:.3f} {:.3f})"><circle class="ring" r="{}"/>)svg", kind,
               centre.x, centre.y, star.radius());
    text.print(R"(<path class="sweep" d="M{:.3f} {:.3f}A{} {} 0 {:d} 0 {:.3f} {:.3f}"/>)", entry.x, entry.y,
               star.radius(), star.radius(), star.sweep > 180, marker.x, marker.y);
    if (star.phrase != 0) {
        text.print(R"(<circle class="phrase" r="{:.2f}"/>)", star.radius() + 0.11);
    }
    if (next != nullptr) {
        const Vec2 landing = flipped(next->pointAt(0)) - centre;
        text.print(R"(<path class="hop{}" d="M{:.3f} {:.3f}L{:.3f} {:.3f}"/>)",
                   next->arrive > star.launch ? " rest" : "", marker.x, marker.y, landing.x, landing.y);
    }
    text.print(R"(<use xlink:href="#{}"/><circle class="marker" cx="{:.3f}" cy="{:.3f}" r=".1"/></g>{})", kind,
               marker.x, marker.y, '\n');
}

} // namespace

Status exportSvg(const Run& finished, const Sink& sink)
{
    constexpr double margin = 2;
    constexpr double pixelsPerUnit = 20;
    const auto constellation = constellationOf(finished);
    const Vec2 corner(constellation->grid.low().x - margin, -constellation->grid.high().y - margin);
    const Vec2 size = constellation->grid.high() - constellation->grid.low() + (2 * margin);

    TextWriter text(sink);
    text.print(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )");
    text.print(R"(width="{:.0f}" height="{:.0f}" viewBox="{:.3f} {:.3f} {:.3f} {:.3f}">)", size.x * pixelsPerUnit,
               size.y * pixelsPerUnit, corner.x, corner.y, size.x, size.y);
    text.print("\n<title>{}</title>\n{}", xmlText(constellation->document.title), svgDefinitions);
    text.print(R"(<rect x="{:.3f}" y="{:.3f}" width="{:.3f}" height="{:.3f}" fill="#0e1118"/>{})", corner.x, corner.y,
               size.x, size.y, '\n');
    const auto stars = constellation->track.stars();
    for (const Star& star : stars) {
        printStar(text, star, &star == &stars.back() ? nullptr : &star + 1);
    }
    text.print("</svg>\n");
    return {};
}

} // namespace playbench::track
