#pragma once

#include "window/document/book/book_document.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace gridwright {

namespace Ui {
class BookSettingsBox;
}

/// Shows the settings of a book. Each change is made to the book at once.
class BookSettingsBox : public QWidget {
    Q_OBJECT

public:
    explicit BookSettingsBox(QWidget* parent = nullptr);
    ~BookSettingsBox() override;

    /// Call this once. The document must outlive the box.
    void follow(BookDocument& document);

signals:
    /// The user has given the pages another size, or another number of mazes.
    void pageResized();
    void refused(const QString& reason);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// A text field that holds a length.
    struct LengthField {
        QLineEdit* edit;
        std::function<std::optional<Length>(const BookSettings&)> get;
        /// It gets nothing for an empty field.
        std::function<void(BookSettings&, std::optional<Length>)> set;
    };

    const BookSettings& settings() const { return m_document->book().settings; }
    /// Consecutive changes in one text field make one undo step.
    void change(const std::function<void(BookSettings&)>& apply, const QLineEdit* field = nullptr);
    std::optional<Length> lengthIn(const QLineEdit& edit) const;
    QString textOfLength(std::optional<Length> length) const;
    void addLengthField(const LengthField& field);
    void choosePicture(QComboBox& list, EndPicture BookSettings::*picture);
    void editStyle();
    void fillLists();
    void showSettings();

    std::unique_ptr<Ui::BookSettingsBox> m_ui;
    BookDocument* m_document = nullptr;
    std::vector<LengthField> m_lengths;
    bool m_showsInches = false; ///< A number without a unit has this one.
};

} // namespace gridwright
