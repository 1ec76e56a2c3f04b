from django.contrib import admin
from django.contrib.auth import views as auth
from django.urls import include, path, re_path
from django.views.defaults import page_not_found

from ivgweb import sign_in
from studies.operators.accounts import open_to_operators

admin.site.site_header = admin.site.site_title = "Interactive Visual Gym"

urlpatterns = [
    path("sign-in/", auth.LoginView.as_view(template_name="sign_in/form.html"), name="sign_in"),
    path("sign-in/<int:user_id>/<token>/", sign_in.by_link, name="sign_in_link"),
    path("sign-out/", open_to_operators(auth.LogoutView.as_view()), name="sign_out"),
    path("password/", sign_in.password, name="password"),
    # The admin's "view on site" would tell any staff member the address of any study.
    re_path("^admin/r/", page_not_found, {"exception": None}),
    path("admin/", admin.site.urls),
    path("", include("studies.urls")),
    path("", include("studies.monitor.urls")),
    path("", include("studies.console.urls")),
    path("", include("studies.ceiling.urls")),
    path("", include("studies.runs.urls")),
    path("", include("studies.analysis.urls")),
    path("", include("studies.rating.urls")),
]
