#pragma once

#include <QCoreApplication>

namespace gridwright {

/// The translation context of everything that is said about a job.
class JobText {
    Q_DECLARE_TR_FUNCTIONS(JobText)
};

} // namespace gridwright
