#pragma once

#include "app/gui/application.h"

#include <QSettings>
#include <QTemporaryDir>

namespace playbench::bench {

/// An application on a platform of the benchmark's choice, with settings of its own.
class WindowProgram {
public:
    explicit WindowProgram(const char* platform)
    {
        qputenv("QT_QPA_PLATFORM", platform);
        qputenv("QT_LOGGING_RULES", "default.warning=false");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settings.path());
        m_application.emplace(m_count, m_arguments.data());
    }

private:
    QTemporaryDir m_settings;
    std::string m_name = "playbench-bench";
    std::array<char*, 1> m_arguments{m_name.data()};
    int m_count = 1;
    std::optional<Application> m_application;
};

} // namespace playbench::bench
