#include "core/base/exact_math.h"
#include "core/splat/display/unfolding.h"
#include "tests/bench/splat_scenes.h"

#include <QImage>
#include <QPainter>
#include <cairo.h>
#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

namespace playbench::splat {
namespace {

/// The ellipses of one burst, in metres on the floor.
using Ellipses = std::vector<Ellipse>;

std::vector<Ellipses> scatteredBursts()
{
    std::vector<Ellipses> bursts;
    for (const Bomb& bomb : scatteredBombs(bombRadius)) {
        Ellipses& ellipses = bursts.emplace_back();
        for (const Stamp& stamp : makeBurst({}, *bomb.seed, bomb.radius)) {
            ellipses.push_back({Vec2(bomb.at.x, bomb.at.z) + (exact::directionDegrees(stamp.angle) * stamp.distance),
                                exact::directionDegrees(stamp.rotation), stamp.length / 2, stamp.width / 2});
        }
    }
    return bursts;
}

/// An ellipse as the peers take it, in pixels and degrees.
struct PeerEllipse {
    Vec2 centre;
    Vec2 radii;
    double degrees;
};

using PeerBurst = std::vector<PeerEllipse>;

PeerBurst forPeers(const Ellipses& ellipses)
{
    PeerBurst burst;
    for (const Ellipse& ellipse : ellipses) {
        burst.push_back({ellipse.centre * double{density},
                         Vec2(ellipse.halfLength, ellipse.halfWidth) * double{density},
                         exact::toDegrees(exact::angleOf(ellipse.axis))});
    }
    return burst;
}

// Every peer gets its quickest setting: one byte a pixel, no smoothing, no blending and no counting.
void paintWithOpenCv(cv::Mat& image, const PeerBurst& burst, int value)
{
    for (const auto& [centre, radii, degrees] : burst) {
        // Whole pixels are its fast path. It also fills the outline, which adds half a pixel to each radius.
        cv::ellipse(image, cv::Point(cvRound(centre.x - 0.5), cvRound(centre.y - 0.5)),
                    cv::Size(cvRound(radii.x - 0.5), cvRound(radii.y - 0.5)), degrees, 0, 360, value, cv::FILLED);
    }
}

void paintWithQPainter(cv::Mat& image, const PeerBurst& burst, int value)
{
    QImage view(image.data, imageSize, imageSize, QImage::Format_Alpha8);
    QPainter painter(&view);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, value));
    for (const auto& [centre, radii, degrees] : burst) {
        painter.setTransform(QTransform::fromTranslate(centre.x, centre.y).rotate(degrees));
        painter.drawEllipse(QPointF(), radii.x, radii.y);
    }
}

void paintWithCairo(cv::Mat& image, const PeerBurst& burst, int value)
{
    cairo_surface_t* surface =
        cairo_image_surface_create_for_data(image.data, CAIRO_FORMAT_A8, imageSize, imageSize, imageSize);
    cairo_t* context = cairo_create(surface);
    cairo_set_antialias(context, CAIRO_ANTIALIAS_NONE);
    cairo_set_operator(context, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_rgba(context, 0, 0, 0, value / 255.0);
    for (const auto& [centre, radii, degrees] : burst) {
        cairo_identity_matrix(context);
        cairo_translate(context, centre.x, centre.y);
        cairo_rotate(context, exact::toRadians(degrees));
        cairo_scale(context, radii.x, radii.y);
        cairo_arc(context, 0, 0, 1, 0, 2 * exact::pi);
        cairo_fill(context);
    }
    cairo_destroy(context);
    cairo_surface_destroy(surface);
}

double texelsOf(const Ink& ink)
{
    return (ink.shares()[0] + ink.shares()[1]) * ink.level().paintableArea() * density * density;
}

void splatPainting()
{
    const std::vector<Ellipses> bursts = scatteredBursts();
    const auto level = levelOf(openFloor());
    Ink ink(level);
    Stencil stencil(level->pages().size());
    const double ours = secondsPerBurst([&](int burst, int team) {
        for (const Ellipse& ellipse : bursts[burst]) {
            stencil.add(level->charts()[0], ellipse);
        }
        stencil.transferTo(ink, team);
        bench::keep(ink.shares());
    });

    std::vector<PeerBurst> peerBursts;
    std::ranges::transform(bursts, std::back_inserter(peerBursts), forPeers);
    std::vector<bench::Timing> peers;
    for (const auto& peer : {std::pair("OpenCV", &paintWithOpenCv), std::pair("QPainter", &paintWithQPainter),
                             std::pair("Cairo", &paintWithCairo)}) {
        cv::Mat image = cv::Mat::zeros(imageSize, imageSize, CV_8U);
        const double seconds =
            secondsPerBurst([&](int burst, int team) { peer.second(image, peerBursts[burst], 255 - team); });
        const double areaRatio = cv::countNonZero(image) / texelsOf(ink);
        if (std::abs(areaRatio - 1) > 0.03) {
            qFatal("%s painted %.3f times our area, so the comparison is void", peer.first, areaRatio);
        }
        peers.push_back({fmt::format("{} ({:.1f}% of our area)", peer.first, 100 * areaRatio), seconds});
    }
    std::size_t ellipses = 0;
    for (const Ellipses& burst : bursts) {
        ellipses += burst.size();
    }
    bench::compare(fmt::format("Splat: painting a burst of {} ellipses on {} x {}, ours with live counts",
                               ellipses / burstCount, imageSize, imageSize),
                   ours, peers, 10);
    bench::compare("Splat: our whole burst (generate, walk, paint, count) beside their painting alone",
                   secondsPerWholeBurst(openFloor(), scatteredBombs(bombRadius)), peers, 3);
}

/// The article read every image back, and planned to read a smaller copy.
void splatCounting()
{
    const Document document = openFloor();
    Ink ink(levelOf(document));
    Painter painter(ink.level());
    for (const Bomb& bomb : scatteredBombs(bombRadius)) {
        painter.cover(document, bomb, *bomb.seed);
        painter.stencil().transferTo(ink, static_cast<int>(*bomb.seed % 2));
    }
    std::vector<std::uint8_t> pixels = Unfolding(ink.level()).picture(ink);
    const cv::Mat full(imageSize, imageSize, CV_8U, pixels.data());
    std::vector<bench::Timing> recounts;
    for (const int shrink : {1, 8, 32}) {
        double share = 0;
        const double seconds = bench::secondsPerCall([&] {
            cv::Mat image = full;
            if (shrink > 1) {
                cv::resize(full, image, full.size() / shrink, 0, 0, cv::INTER_NEAREST);
            }
            bench::keep(cv::countNonZero(image == int{Unfolding::FirstTeam} + 1));
            share = cv::countNonZero(image == int{Unfolding::FirstTeam}) / static_cast<double>(image.total());
        });
        recounts.push_back(
            {fmt::format("OpenCV at 1/{} (error {:.2f}%)", shrink, 100 * std::abs((share / ink.shares()[0]) - 1)),
             seconds});
    }
    bench::compare("Splat: reading the live counts, beside recounting two teams",
                   bench::secondsPerCall([&] { bench::keep(ink.shares()); }), recounts, 1);
}

} // namespace

PLAYBENCH_BENCHMARK(splatPainting);
PLAYBENCH_BENCHMARK(splatCounting);

} // namespace playbench::splat
