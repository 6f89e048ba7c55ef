#include "gui/export/picture_file.h"

#include "gui/common/teaching_sentences.h"
#include "gui/common/text.h"
#include "gui/state/draft.h"
#include "io/files.h"
#include "program/challenge.h"
#include "program/diagnosis_sentences.h"

namespace bitqueens {
namespace {

/// `slide`, with its execution moved to that place.
Picture slideAt(Picture slide, const Position& place) {
    std::unique_ptr<Execution> there = slide.moment.execution->clone();
    there->jumpTo(place);
    slide.moment = {std::move(there), std::nullopt};
    return slide;
}

void addQuestion(std::vector<Picture>& slides, Picture slide, const LessonScene& scene) {
    const Question question = questionOf(scene).value();
    slide.caption.push_back({promptFor(question.asked), true, slide.theme.solution, true});
    slides.push_back(slideAt(slide, question.askedAt));
    slides.back().asked = question.revealedAt.instruction;
    slide.caption.back().text = Tr::tr("There is the answer.");
    slides.push_back(slideAt(slide, question.revealedAt));
}

void addTrickSlides(std::vector<Picture>& slides, Picture slide, const LessonScene& scene) {
    const auto showCode = [&](const std::string& code, bool withCode) {
        Trick trick = scene.trick;
        trick.code = code;
        // Code with a slip has no rows, but the scene still has its words.
        if (!traceOf(trick)) trick.code = ';';
        slide.moment.execution = executionOf(traceOf(trick));
        slide.panels = withCode ? Panels{Panel::Code} : Panels{};
    };
    const std::optional<Goal>& goal = scene.trick.goal;
    if (goal) {
        showCode(inputsOnly(*goal, scene.trick.type), false);
        slides.push_back(slide);
    }
    showCode(goal ? goal->reference : scene.trick.code, true);
    if (scene.question) return addQuestion(slides, slide, scene);
    if (scene.stepsThroughTrick()) slides.push_back(slide);
    slides.push_back(slideAt(slide, kEndOfTrick));
}

void addSearchSlides(std::vector<Picture>& slides, Picture slide, const LessonScene& scene) {
    slide.moment.execution = ViewState{scene.board, scene.rules}.execution();
    if (scene.until || !scene.question) slides.push_back(slideAt(slide, scene.place));
    if (scene.question) return addQuestion(slides, slide, scene);
    if (scene.until) slides.push_back(slideAt(slide, *scene.until));
}

void addWritingSlides(std::vector<Picture>& slides, Picture slide, const LessonScene& scene) {
    const Notation notation = currentNotation();
    const Writing& writing = scene.writing.value();
    const BoxTexts right = rightTexts(hasBlocks(scene.board));
    const BoxTexts given = textsAtStart(writing, {}, right);
    const auto withLines = [&](Picture page, const BoxTexts& texts) {
        for (const CodeBox box : writing.boxes) {
            const QString code = texts[box].empty() ? "__________" : shownCode(texts[box].c_str());
            page.caption.push_back({toQString(boxName(box, notation)) + ":  `" + code + '`', false,
                                    page.theme.solution, box == *writing.boxes.begin(), true});
        }
        return page;
    };
    slide.moment.execution = ViewState{scene.board, scene.rules}.execution();
    slide = slideAt(slide, scene.place);
    slides.push_back(withLines(slide, given));
    // A program to mend is shown where it first goes wrong.
    const auto parsed = SearchProgram::parse(given);
    const auto* program = std::get_if<SearchProgram>(&parsed);
    if (const auto shown = program != nullptr ? Draft::Judged::of(*program, scene.board,
                                                                  scene.rules.bit0, writing.boxes)
                                                    .atMistake()
                                              : std::nullopt) {
        Picture& wrong = slides.back();
        wrong.board = shown->board;
        wrong.panels = {Panel::Bits};
        wrong.moment.execution = shown->execution();
        wrong = slideAt(wrong, shown->comparison->place);
    }
    slides.push_back(withLines(slide, right));
}

}  // namespace

std::vector<Picture> slidesOf(const Lesson& lesson) {
    std::vector<Picture> slides;
    for (const LessonScene& scene : lesson.scenes) {
        Picture slide{.board = scene.board,
                      .stepSize = scene.stepSize,
                      .caption = {{shownWords(scene.title), true},
                                  {.text = shownWords(scene.text), .marksCode = true}},
                      .panels = scene.panels};
        if (scene.part) slide.source = sourceOf(*scene.part, currentNotation(), scene.rules.bit0);
        const auto add = scene.showsTrick()    ? addTrickSlides
                         : scene.asksToWrite() ? addWritingSlides
                                               : addSearchSlides;
        add(slides, slide, scene);
    }
    return slides;
}

std::error_code writeSlides(const Lesson& lesson, const std::filesystem::path& file,
                            const std::atomic<bool>& stop) {
    std::vector<Drawing> pages;
    std::ranges::transform(slidesOf(lesson), std::back_inserter(pages), drawingOf);
    return writeBytes(pdfOf(pages, &stop), file, stop);
}

std::error_code writePicture(PictureOrder order, const std::filesystem::path& file,
                             const ProgressObserver& watcher) {
    if (const std::error_code error = checkWritable(file)) return error;
    addHeatIfMissing(order.picture, {.stop = &watcher.stop, .onProgress = watcher.onProgress});
    const bool moves = order.format == PictureFormat::Gif && !order.moments.empty();
    const QByteArray bytes = moves ? animatedGif(order.picture, order.moments, watcher)
                                   : bytesOf(drawingOf(order.picture), order.format);
    return writeBytes(bytes, file, watcher.stop);
}

}  // namespace bitqueens
