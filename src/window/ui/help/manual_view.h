#pragma once

#include <QTextBrowser>

namespace gridwright {

/// Shows one page of the manual. It follows no link by itself, and loads nothing but the manual's own pictures.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    void showMarkdown(const QString& markdown);
    /// Puts the heading that has this anchor at the top. Returns false if the page has no such heading.
    bool scrollToHeading(const QString& anchor);
    void highlight(const QStringList& words);

    QVariant loadResource(int type, const QUrl& name) override;

private:
    void spaceOutBlocks();
    void ruleTables();
};

} // namespace gridwright
