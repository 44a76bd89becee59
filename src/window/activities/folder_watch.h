#pragma once

#include "io/classroom/answer_files.h"
#include "window/document/work/worker.h"

#include <QTimer>

namespace gridwright {

/// Notices when a file in a folder of answers is added, changed or removed. The more files there are, the less often it
/// polls, so that an idle window uses little processor time.
class FolderWatch : public QObject {
    Q_OBJECT

public:
    FolderWatch();

    /// Watches until the files at or under `path` differ from `known`, and then emits changed() once.
    void watch(const FilePath& path, AnswerStamps known);
    void stop();

signals:
    void changed();

private:
    void poll();

    FilePath m_path;
    std::shared_ptr<const AnswerStamps> m_known;
    QTimer m_pollTimer;
    Worker m_poller;
};

} // namespace gridwright
