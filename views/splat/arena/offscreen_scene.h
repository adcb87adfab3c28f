#pragma once

#include "views/common/latest_job.h"

#include <QImage>
#include <QSemaphore>
#include <QTimer>
#include <QUrl>

class QOffscreenSurface;
class QOpenGLContext;
class QOpenGLFramebufferObject;
class QQmlEngine;
class QQuickItem;
class QQuickRenderControl;
class QQuickWindow;

namespace playbench::splat {

/// A Qt Quick scene that a thread of its own draws into pictures for a plain widget. A QQuickWidget would hold the UI
/// thread for each frame and each shader, have Qt make the main window anew, and take it down without OpenGL.
class OffscreenScene : public QObject {
    Q_OBJECT

public:
    /// Either `loaded` or `failed` follows.
    OffscreenScene(QUrl source, QWidget& widget);
    ~OffscreenScene() override;

    /// Null until `loaded`.
    [[nodiscard]] QQuickItem* root() const { return m_root.get(); }
    /// The last frame, which may be of an earlier state or size.
    [[nodiscard]] const QImage& picture() const { return m_shown.picture; }

    /// Starts a frame if the widget shows and its picture is out of date.
    void refresh();
    /// Waits until the picture is up to date.
    void finish();

Q_SIGNALS:
    void loaded();
    void failed(const QString& reason);
    /// With the time from the frame's start until the GPU had finished it.
    void drawn(double milliseconds);

private:
    struct Frame {
        QImage picture;
        double milliseconds = 0;
    };

    void start(std::unique_ptr<QOpenGLContext> context);
    void createRoot();
    [[nodiscard]] bool needsFrame() const;
    void beginFrame();
    void render(QSize pixels, double pixelRatio);
    void takeFrame();

    QUrl m_source;
    QWidget& m_widget;
    QThread m_thread;
    QObject m_onThread;
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<QOpenGLFramebufferObject> m_target;
    std::unique_ptr<QQmlEngine> m_engine;
    std::unique_ptr<QQuickWindow> m_window;
    std::unique_ptr<QQuickRenderControl> m_control;
    std::unique_ptr<QQuickItem> m_root;
    QTimer m_refreshSoon;
    QSemaphore m_synced;
    QSemaphore m_rendered;
    Frame m_next; ///< The other thread's, until it releases `m_rendered`.
    Frame m_shown;
    bool m_isStale = true;
    bool m_isDrawing = false;
    LatestJob m_starting{this};
};

} // namespace playbench::splat
