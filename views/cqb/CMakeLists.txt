playbench_library(views_cqb playbench_views_common)
playbench_uses_qt(playbench_views_cqb <QtWidgets> ${PROJECT_SOURCE_DIR}/core/cqb/simulation/simulation.h)
