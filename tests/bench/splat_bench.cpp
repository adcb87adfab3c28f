#include "core/base/exact_math.h"
#include "core/base/random.h"
#include "core/splat/painter.h"
#include "tests/bench/bench.h"

#include <QImage>
#include <QPainter>
#include <cairo.h>
#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

namespace playbench::splat {
namespace {

constexpr int imageSize = 2048;
constexpr int density = 64;
constexpr double bombRadius = 2.5;
constexpr int burstCount = 32;

/// The ellipses of one burst, in metres on the floor.
using Ellipses = std::vector<Ellipse>;

std::shared_ptr<const Level> levelOf(const Document& document)
{
    return Level::build(Scenery::of(document, {}).value()).value();
}

Document openFloor()
{
    constexpr double side = static_cast<double>(imageSize) / density;
    Document document;
    document.room = Vec3(side, 0, side);
    document.texelsPerMetre = density;
    return document;
}

/// Scattered over the floor and overlapping, so that ink replaces ink.
std::vector<Bomb> scatteredBombs(double radius)
{
    Random random(1);
    std::vector<Bomb> bombs(burstCount, {.radius = radius});
    for (Bomb& bomb : bombs) {
        bomb.at = {random.between(7, 25), 0, random.between(7, 25)};
        bomb.seed = random.next();
    }
    return bombs;
}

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

/// The time for one burst. Teams take turns in a way that makes every call change the ink.
double secondsPerBurst(const std::function<void(int burst, int team)>& paint)
{
    int round = 0;
    const auto paintAll = [&] {
        ++round;
        for (int burst = 0; burst < burstCount; ++burst) {
            paint(burst, (round + burst) % 2);
        }
    };
    return bench::secondsPerCall(paintAll) / burstCount;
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
    Stencil stencil(*level);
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
                   ours, peers, 5);
}

double secondsPerWholeBurst(const Document& document, const std::vector<Bomb>& bombs)
{
    const auto level = levelOf(document);
    Ink ink(level);
    Painter painter(*level);
    return secondsPerBurst([&](int burst, int team) {
        const Bomb& bomb = bombs[burst];
        bench::keep(painter.cover(document, bomb, *bomb.seed));
        painter.stencil().transferTo(ink, team);
        bench::keep(ink.shares());
    });
}

void splatWholeBursts()
{
    const std::vector<Bomb> bombs = scatteredBombs(bombRadius);
    bench::report("Splat: a whole burst (generate, walk, paint, count) on open floor",
                  secondsPerWholeBurst(openFloor(), bombs));

    Document boxes = openFloor();
    for (const Bomb& bomb : bombs) {
        boxes.boxes.edit().push_back({bomb.at + Vec3(0.5, 0, -0.75), bomb.at + Vec3(2, 1, 0.75)});
    }
    bench::report("Splat: a whole burst among 32 boxes", secondsPerWholeBurst(boxes, bombs));

    Document sphere = openFloor();
    sphere.room.reset();
    for (const int detail : {4, 7}) {
        sphere.spheres = {{.at = {16, -5, 16}, .radius = 5, .detail = detail}};
        bench::report(fmt::format("Splat: a whole burst on a sphere of {} triangles", 20 << (2 * detail)),
                      secondsPerWholeBurst(sphere, bombs));
    }
}

} // namespace

PLAYBENCH_BENCHMARK(splatPainting);
PLAYBENCH_BENCHMARK(splatWholeBursts);

} // namespace playbench::splat
