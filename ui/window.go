package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"queens/engine/notation"
	"queens/ui/internal/control"
	"queens/ui/internal/session"
	"queens/ui/internal/store"
	"queens/ui/internal/style"
	"queens/ui/internal/text"
)

// A window connects a session to its widgets.
type window struct {
	app     fyne.App
	native  fyne.Window
	session *session.Session
	post    func(func())

	presenting bool
	// windowed is the size to go back to after presenting.
	windowed fyne.Size
	// built is the appearance that the widgets were made for.
	built    appearance
	commands *commands
	buttons  map[*control.Button]*command
	menus    *menuBar

	toolbar   *toolbar
	lessons   *lessonPanel
	stage     *stage
	solutions *solutionsPanel
	transport *transport
	status    *statusBar
	columns   *columns

	// frames polls a running search just before each frame is drawn.
	frames  *fyne.Animation
	polling bool

	language languageState
	folder   string // of the last file opened or saved
}

// An appearance is what changes too much to be worth updating in place.
type appearance struct {
	theme      style.Theme
	colors     *style.Palette
	language   text.Language
	presenting bool
}

// newWindow fills native. post runs a function on the UI goroutine.
func newWindow(app fyne.App, native fyne.Window, post func(func()), statePath string) *window {
	w := &window{app: app, native: native, post: post}
	w.session = session.New(session.Config{Post: post, Changed: w.render, Speak: w.language.speak, AskBase: w.askBase, StatePath: statePath})
	w.frames = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { w.session.Frame() }}
	w.commands = newCommands(w)

	native.SetMaster()
	native.SetPadded(false)
	native.SetCloseIntercept(w.quit)
	native.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			w.session.Import(session.FromFile(files[0].Path()), notation.Options{})
		}
	})
	native.Canvas().SetOnTypedKey(w.typedKey)
	w.addShortcuts()
	app.Settings().AddListener(func(fyne.Settings) { w.followSystemTheme() })

	settings := w.session.Settings()
	w.session.Refresh()
	native.Resize(fyne.NewSize(float32(settings.Width), float32(settings.Height)).Max(smallestWindow))
	w.reportMissingFont()
	return w
}

// quit stops the session first: a worker that posts during Fyne's shutdown can panic it.
func (w *window) quit() {
	w.session.Close()
	w.native.Close()
}

func (w *window) words() text.Catalog { return w.session.Words() }

func (w *window) followSystemTheme() {
	if colors, _ := style.Current(); w.built.colors != nil && colors != w.built.colors {
		w.render()
	}
}

// render brings every widget up to date. It runs after each command and for
// each frame of a search, so panels touch only what has changed.
func (w *window) render() {
	w.dress()
	w.toolbar.render()
	w.lessons.render()
	w.stage.render()
	w.solutions.render()
	w.transport.render()
	w.status.render()
	w.columns.render()
	w.menus.render()
	for button, command := range w.buttons {
		button.SetEnabled(command.isEnabled())
	}

	if w.polling != w.session.WantsFrames() {
		if w.polling = !w.polling; w.polling {
			w.frames.Start()
		} else {
			w.frames.Stop()
		}
	}
}

// dress sets the theme, and builds the widgets anew if the appearance has changed.
func (w *window) dress() {
	theme := style.Theme{Zoom: 1, Palette: map[store.Theme]*style.Palette{store.Light: style.Light, store.Dark: style.Dark}[w.session.Settings().Theme]}
	if w.presenting {
		theme.Zoom = w.presentingZoom()
	}
	if theme != w.built.theme {
		w.built = appearance{}
		w.app.Settings().SetTheme(theme)
	}
	colors, _ := style.Current()
	if wanted := (appearance{theme, colors, w.words().Language, w.presenting}); wanted != w.built {
		w.built = wanted
		w.build()
	}
}

func (w *window) build() {
	w.language.translateToolkit(w.words())
	w.buttons = map[*control.Button]*command{}
	w.toolbar, w.lessons, w.stage = newToolbar(w), newLessonPanel(w), newStage(w)
	w.solutions, w.transport, w.status = newSolutionsPanel(w), newTransport(w), newStatusBar(w)
	w.columns, w.menus = newColumns(w), newMenuBar(w)

	top := control.Stack(w.toolbar.root, control.Rule())
	bottom := control.Stack(control.Rule(), w.transport.root, w.status.root)
	w.native.Canvas().Unfocus()
	w.native.SetTitle(w.words().Get("app.name"))
	if w.presenting {
		w.native.SetMainMenu(nil)
	} else {
		w.native.SetMainMenu(w.menus.root)
	}
	w.native.SetContent(container.New(frameLayout{w}, top, w.columns.root, bottom))
}

// button returns a button that runs a command, and is enabled when that is.
func (w *window) button(label string, icon fyne.Resource, c *command) *control.Button {
	b := control.NewButton(label, icon, c.invoke)
	w.buttons[b] = c
	return b
}
