#include "views/splat/arena/offscreen_scene.h"

#include <QElapsedTimer>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickGraphicsDevice>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickRenderTarget>
#include <QQuickWindow>
#include <QWidget>

namespace playbench::splat {
namespace {

/// Null unless it can run ink.glsl.
std::unique_ptr<QOpenGLContext> createContext()
{
    const bool isEmbedded = QOpenGLContext::openGLModuleType() == QOpenGLContext::LibGLES;
    QSurfaceFormat wanted;
    wanted.setVersion(3, isEmbedded ? 0 : 3);
    wanted.setProfile(QSurfaceFormat::CoreProfile);
    auto context = std::make_unique<QOpenGLContext>();
    context->setFormat(wanted);
    if (!context->create() || context->format().version() < wanted.version()) {
        return nullptr;
    }
    return context;
}

} // namespace

OffscreenScene::OffscreenScene(QUrl source, QWidget& widget)
    : QObject(&widget), m_source(std::move(source)), m_widget(widget)
{
    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &OffscreenScene::refresh);
    // The first context loads the driver.
    m_starting.start([this](LatestJob::Control&) {
        auto context = std::make_shared<std::unique_ptr<QOpenGLContext>>(createContext());
        if (*context) {
            (*context)->moveToThread(thread());
        }
        return [this, context] { start(std::move(*context)); };
    });
}

OffscreenScene::~OffscreenScene()
{
    if (!m_thread.isRunning()) {
        return;
    }
    const auto release = [this] {
        m_context->makeCurrent(m_surface.get());
        m_control->invalidate();
        m_target.reset();
        m_context->doneCurrent();
        m_context->moveToThread(thread());
    };
    QMetaObject::invokeMethod(&m_onThread, release, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
    m_control->disconnect(this);
}

void OffscreenScene::start(std::unique_ptr<QOpenGLContext> context)
{
    if (!context) {
        Q_EMIT failed(tr("This display offers no OpenGL 3.3."));
        return;
    }
    m_context = std::move(context);
    m_surface = std::make_unique<QOffscreenSurface>();
    m_surface->setFormat(m_context->format());
    m_surface->create();
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
    m_control = std::make_unique<QQuickRenderControl>();
    m_window = std::make_unique<QQuickWindow>(m_control.get());
    m_window->setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(m_context.get()));
    if (m_window->rendererInterface()->graphicsApi() != QSGRendererInterface::OpenGL ||
        !m_context->makeCurrent(m_surface.get()) || !m_control->initialize()) {
        Q_EMIT failed(tr("Qt Quick cannot use OpenGL here."));
        return;
    }
    m_context->doneCurrent();
    m_control->prepareThread(&m_thread);
    m_context->moveToThread(&m_thread);
    m_onThread.moveToThread(&m_thread);
    m_thread.start();
    for (const auto request : {&QQuickRenderControl::sceneChanged, &QQuickRenderControl::renderRequested}) {
        connect(m_control.get(), request, this, [this] {
            m_isStale = true;
            m_refreshSoon.start();
        });
    }

    // The engine compiles on a thread of its own, and remembers the result.
    m_engine = std::make_unique<QQmlEngine>();
    auto* compiling = new QQmlComponent(m_engine.get(), m_engine.get());
    connect(
        compiling, &QQmlComponent::statusChanged, this,
        [this, compiling] {
            if (!compiling->isLoading()) {
                createRoot();
            }
        },
        Qt::QueuedConnection);
    compiling->loadUrl(m_source, QQmlComponent::Asynchronous);
}

void OffscreenScene::createRoot()
{
    if (!m_engine || m_source.isEmpty()) {
        return;
    }
    QQmlComponent component(m_engine.get(), std::exchange(m_source, {}));
    m_root.reset(qobject_cast<QQuickItem*>(component.isReady() ? component.create() : nullptr));
    if (!m_root) {
        Q_EMIT failed(tr("The 3D view cannot be shown: %1").arg(component.errors().value(0).description()));
        return;
    }
    m_root->setParentItem(m_window->contentItem());
    Q_EMIT loaded();
    m_refreshSoon.start();
}

bool OffscreenScene::needsFrame() const
{
    return m_root && !m_widget.size().isEmpty() &&
           (m_isStale || picture().size() != m_widget.size() * m_widget.devicePixelRatio());
}

void OffscreenScene::refresh()
{
    if (!m_isDrawing && m_widget.isVisible() && needsFrame()) {
        beginFrame();
    }
}

void OffscreenScene::finish()
{
    createRoot();
    while (m_isDrawing || needsFrame()) {
        if (!m_isDrawing) {
            beginFrame();
        }
        m_rendered.acquire();
        takeFrame();
    }
}

void OffscreenScene::beginFrame()
{
    m_window->resize(m_widget.size());
    m_window->contentItem()->setSize(m_widget.size());
    m_root->setSize(m_widget.size());
    m_control->polishItems();
    m_isStale = false;
    m_isDrawing = true;
    QMetaObject::invokeMethod(&m_onThread, [this, size = m_widget.size(), ratio = m_widget.devicePixelRatio()] {
        render(size * ratio, ratio);
        m_rendered.release();
        QMetaObject::invokeMethod(this, [this] {
            if (m_rendered.tryAcquire()) {
                takeFrame();
            }
        });
    });
    // The items must hold still while the other thread copies them.
    m_synced.acquire();
}

void OffscreenScene::render(QSize pixels, double pixelRatio)
{
    QElapsedTimer clock;
    clock.start();
    m_context->makeCurrent(m_surface.get());
    if (!m_target || m_target->size() != pixels) {
        m_target = std::make_unique<QOpenGLFramebufferObject>(pixels);
        QQuickRenderTarget target = QQuickRenderTarget::fromOpenGLTexture(m_target->texture(), pixels);
        target.setDevicePixelRatio(pixelRatio);
        m_window->setRenderTarget(target);
    }
    m_control->beginFrame();
    m_control->sync();
    m_synced.release();
    m_control->render();
    m_control->endFrame();
    m_context->makeCurrent(m_surface.get());
    m_context->functions()->glFinish();
    m_next.milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    m_next.picture = m_target->toImage().convertToFormat(QImage::Format_RGB32);
    m_next.picture.setDevicePixelRatio(pixelRatio);
}

void OffscreenScene::takeFrame()
{
    m_isDrawing = false;
    m_shown = std::move(m_next);
    m_refreshSoon.start();
    Q_EMIT drawn(m_shown.milliseconds);
}

} // namespace playbench::splat
